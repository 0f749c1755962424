import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fillUp, format, newDevice, openTab, plant, raw, result, save, stored } from './device.ts';

const ids = (results) => results.map(({ id }) => id).join('');

async function tabWith(results) {
  const tab = await openTab();
  await Promise.all(results.map(tab.addResult));
  return tab;
}

test('the leaderboard and the recent results are in order, mode by mode', async () => {
  const tab = await tabWith([
    result('a', { score: 50, date: 3 }),
    result('b', { score: 50, date: 2, variant: 'hard' }),
    result('c', { score: 0, date: 1 }),
    result('d', { score: 900, date: 4, ranked: false }),
    result('e', { score: 70, date: 5, outcome: 'time' }),
    result('f', { mode: 'classical', score: 999 }),
  ]);
  expect(ids(await tab.topResults('classic', 10))).toBe('ebac');
  expect(ids(await tab.topResults('classic', 2))).toBe('eb');
  expect(ids(await tab.recentResults('classic', 4))).toBe('edab');
  expect(ids(await tab.recentResults('classic', 9, 'easy'))).toBe('edac');
  expect([await tab.countResults('classic'), await tab.countResults('classic', 'hard')]).toEqual([5, 1]);
});

test('a name follows its result at once, can be changed, and outlasts a repeat of the result', async () => {
  const tab = await openTab();
  tab.addResult(result('a'));
  tab.nameResult(result('a'), 'Mei');
  tab.nameResult(result('a'), '<b>美</b>');
  await tab.addResult(result('a'));
  expect(await tab.topResults('classic', 9)).toEqual([result('a', { name: '<b>美</b>' })]);
});

test('bests count wins, ranked scores and ranked wins apart, in any order', async () => {
  const results = [
    result('a', { score: 10, ms: 500, moves: 40, stars: 1, day: '2026-03-05' }),
    result('b', { score: 20, ms: 600, moves: 30, stars: 2, stage: 2 }),
    result('c', { ranked: false, score: 99, ms: 1, moves: 1, stars: 3, stage: 4, day: '2026-02-01' }),
    result('d', { outcome: 'dead', score: 50, ms: 2, moves: 2, stage: 9, day: '2025-01-01' }),
  ];
  const best = { wins: 3, stars: 3, score: 50, ms: 500, moves: 30, firstDay: '2026-02-01', lastStage: 4 };
  const property = fc.asyncProperty(fc.shuffledSubarray(results, { minLength: 4 }), async (order) => {
    newDevice();
    const tab = await tabWith(order);
    expect(await tab.listBests('classic')).toEqual([{ mode: 'classic', variant: 'easy', runs: 4, ...best }]);
    expect(await tab.readBest('classic', 'hard')).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a damaged best is rebuilt from the results', async () => {
  const tab = await tabWith([result('a'), result('b')]);
  const before = await stored('bests');
  await plant('bests', ['classic', 'easy'], { format: 1, wins: 'many' });
  expect((await tab.readBest('classic', 'easy')).wins).toBe(2);
  expect(await stored('bests')).toEqual(before);
});

test('a damaged result is set aside, a newer one stays, and the list is still filled', async () => {
  const tab = await tabWith([...'abcd'].map((id, index) => result(id, { score: 9 - index })));
  const [a, b] = await stored('results');
  await plant('results', 'a', { ...a, name: 7 });
  await plant('results', 'b', { ...b, format: 2 });
  expect(ids(await tab.topResults('classic', 2))).toBe('cd');
  expect(ids(await stored('results'))).toBe('bcd');
  expect(await stored('damaged')).toMatchObject([{ key: 'a', value: { name: 7 } }]);
});

test('no query, and no new result, reads more records than it needs', async () => {
  const tab = await tabWith(Array.from({ length: 300 }, (_, index) => result(`r${index}`, { score: index })));
  const steps = vi.spyOn(IDBCursor.prototype, 'continue');
  const wholesale = [IDBObjectStore, IDBIndex].map(({ prototype }) => vi.spyOn(prototype, 'getAll'));
  await tab.addResult(result('last'));
  await tab.topResults('classic', 10);
  await tab.recentResults('classic', 10);
  await tab.listBests('classic');
  expect(await tab.countResults('classic')).toBe(301);
  expect(steps.mock.calls.length).toBeLessThanOrEqual(20);
  expect(wholesale.flatMap((spy) => spy.mock.contexts.map(({ name }) => name))).toEqual(['bests', 'bests']);
  expect(await raw((database) => database.count('bests'))).toBe(1);
});

test('a name typed as the page closes reaches its result, in place of the one that it had', async () => {
  const tab = await openTab();
  const slot = await tab.openSlot('classic', format);
  await slot.write(save(1), result('run', { name: 'Old' }));
  const full = fillUp();
  const naming = tab.nameResult(result('run'), 'Mei');
  slot.flushOnHide(save(1));
  await naming;
  full.mockRestore();
  expect(await (await openTab()).topResults('classic', 9)).toEqual([result('run', { name: 'Mei' })]);
});

test('what was stored under a clock set ahead does not pass for the latest', async () => {
  const tab = await openTab();
  for (const [slot, now] of [
    ['ahead', 9000],
    ['first', 1000],
    ['last', 2000],
  ]) {
    vi.setSystemTime(now);
    await (await tab.openSlot(slot, format)).write(save(1, slot), result(slot, { date: now }));
  }
  expect((await tab.listSaves()).map(({ slot }) => slot)).toEqual(['last', 'first', 'ahead']);
  expect((await tab.recentResults('classic', 1)).map(({ id }) => id)).toEqual(['last']);
  expect((await tab.recentResults('classic', 9)).map(({ id }) => id)).toEqual(['last', 'first', 'ahead']);
});
