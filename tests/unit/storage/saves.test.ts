import { describe, expect, test, vi } from 'vitest';
import { failWrites, fillUp, format, openTab, plant, raw, result, save, stored } from './device.ts';

const openClassic = async (given = format) => (await openTab()).openSlot('classic', given);
const movesAfterRestart = async () => (await openClassic()).saved?.game.moves;

describe('a slot', () => {
  test('resumes its own game, and Home lists the newest first', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: 5000 });
    const tab = await openTab();
    await (await tab.openSlot('classic', format)).write(save(3));
    vi.setSystemTime(6000);
    await (await tab.openSlot('slide', format)).write(save(7, 'other'));
    expect((await openClassic()).saved).toEqual(save(3));
    expect(await tab.listSaves()).toEqual([
      { slot: 'slide', summary: save(7).summary, savedAt: 6000 },
      { slot: 'classic', summary: save(3).summary, savedAt: 5000 },
    ]);
  });

  test('coalesces saves, keeps every result once, and is reopened with the writes in flight', async () => {
    const tab = await openTab();
    const slot = await tab.openSlot('classic', format);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    slot.write(save(1), result('a'));
    slot.write(save(2), result('a', { score: 999 }));
    slot.write(save(3), result('b'));
    slot.write(save(4));
    slot.close();
    const again = await tab.openSlot('classic', format);
    expect(again.saved).toEqual(save(4));
    expect(put.mock.contexts.filter((store) => store.name === 'saves')).toHaveLength(1);
    await again.write(save(5), result('b'));
    expect(await tab.readBest('classic', 'easy')).toMatchObject({ wins: 2, score: 100 });
  });

  test('writes a result and its save together or not at all', async () => {
    const slot = await openClassic();
    const full = fillUp('saves');
    await slot.write(save(1), result('a'));
    expect(await stored('results')).toEqual([]);
    full.mockRestore();
    await slot.write(save(2));
    expect(await stored('results')).toHaveLength(1);
  });

  test('retries on a new connection when the old one fails', async () => {
    const tab = await openTab();
    const slot = await tab.openSlot('classic', format);
    (await tab.connect()).close();
    await slot.write(save(1));
    expect(await movesAfterRestart()).toBe(1);
    failWrites('UnknownError', 'saves', 1);
    await slot.write(save(2), result('a'));
    expect(await movesAfterRestart()).toBe(2);
    expect((await tab.readBest('classic', 'easy')).wins).toBe(1);
    expect(tab.trouble.value).toBeUndefined();
  });

  test('sets a damaged game aside, and starts afresh', async () => {
    await (await openClassic()).write({ ...save(1), game: 'scribble' });
    const tab = await openTab();
    const slot = await tab.openSlot('classic', format);
    expect(slot.saved).toBeUndefined();
    expect(tab.trouble.value).toEqual({ cause: 'damaged', what: 'game' });
    expect(await stored('damaged')).toMatchObject([{ store: 'saves', value: { game: 'scribble' } }]);
    await slot.write(save(2));
    expect(await movesAfterRestart()).toBe(2);
  });

  test.each([
    ['game', async () => (await openClassic({ ...format, version: 2 })).write(save(9))],
    ['record', () => plant('saves', 'classic', { format: 2 })],
  ])('leaves a newer %s untouched, and plays on in memory', async (_, writeNewer) => {
    const tab = await openTab();
    await tab.connect();
    await writeNewer();
    const before = await stored('saves');
    const slot = await tab.openSlot('classic', format);
    expect(slot.saved).toBeUndefined();
    await slot.write(save(1), result('a'));
    slot.flushOnHide(save(1));
    expect((await tab.openSlot('classic', format)).saved).toEqual(save(1));
    expect(tab.trouble.value).toEqual({ cause: 'newer', what: 'game' });
    expect(await stored('saves')).toEqual(before);
    expect(await stored('damaged')).toEqual([]);
    expect(await stored('results')).toHaveLength(1);
  });
});

describe('two tabs', () => {
  test('a stale write is dropped but for its result, and play continues from the newer save', async () => {
    const [first, second] = [await openClassic(), await openClassic()];
    second.onNewer = vi.fn();
    await first.write(save(5));
    await second.write(save(1), result('a'));
    expect(second.onNewer.mock.calls).toEqual([[save(5)]]);
    expect(await movesAfterRestart()).toBe(5);
    expect(await stored('results')).toHaveLength(1);
    await second.write(save(6));
    expect(await movesAfterRestart()).toBe(6);
  });

  test('a stale save made while the check runs is dropped too', async () => {
    const [first, second] = [await openClassic(), await openClassic()];
    second.onNewer = vi.fn();
    await first.write(save(5));
    await Promise.all([second.refresh(), second.write(save(1))]);
    await second.refresh();
    expect(second.onNewer).toHaveBeenCalledOnce();
    expect(await movesAfterRestart()).toBe(5);
  });

  test('a tab that has not taken up the newer save never overwrites it', async () => {
    const [first, second] = [await openClassic(), await openClassic()];
    await first.write(save(5));
    await second.write(save(1));
    await second.write(save(2));
    expect(await movesAfterRestart()).toBe(5);
  });
});

describe('last words', () => {
  test('are adopted, with the result of a write that never finished', async () => {
    const slot = await openClassic();
    await slot.write(save(1));
    const dying = failWrites('AbortError');
    await slot.write(save(2), result('a'));
    slot.flushOnHide(save(3));
    dying.mockRestore();
    expect(await (await openTab()).countResults('classic')).toBe(1);
    expect(await movesAfterRestart()).toBe(3);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('yield to a later write by the same tab', async () => {
    const slot = await openClassic();
    slot.flushOnHide(save(1));
    await slot.write(save(2));
    expect(await movesAfterRestart()).toBe(2);
  });

  test('of a stale tab replace neither the save nor the note of the tab in play', async () => {
    const [playing, stale] = [await openClassic(), await openClassic()];
    await playing.write(save(5));
    playing.flushOnHide(save(6));
    stale.flushOnHide(save(1));
    expect(await movesAfterRestart()).toBe(6);
  });

  test('reach a tab that regains focus', async () => {
    const [closing, staying] = [await openClassic(), await openClassic()];
    staying.onNewer = vi.fn();
    closing.flushOnHide(save(4));
    await staying.refresh();
    expect(staying.onNewer.mock.calls).toEqual([[save(4)]]);
  });

  test('that are damaged are set aside', async () => {
    const slot = await openClassic();
    await slot.write(save(1));
    slot.flushOnHide(save(2));
    const [key] = Object.keys(localStorage);
    localStorage.setItem(key, localStorage.getItem(key).slice(0, 40));
    expect(await movesAfterRestart()).toBe(1);
    expect(await stored('damaged')).toMatchObject([{ store: 'notes', key }]);
  });
});

test('finished games are neither listed nor read', async () => {
  const tab = await openTab();
  await (await tab.openSlot('classic', format)).write(save(1));
  await (await tab.openSlot('daily', format)).write(save(9, 'over', { ended: true }));
  expect(await tab.listSaves()).toMatchObject([{ slot: 'classic' }]);
  expect(await raw((database) => database.getAllKeysFromIndex('saves', 'unfinished'))).toEqual(['classic']);
});
