import { describe, expect, test, vi } from 'vitest';
import {
  fillUp,
  format,
  openTab,
  plant,
  refuseStorage,
  save,
  setClock,
  stored,
  texts,
  workFormat,
  workRecord,
  writeText,
} from './device.ts';

async function openWith(...records) {
  const tab = await openTab();
  await tab.connect();
  for (const record of records) await plant('works', record.id, record);
  return tab;
}

test('works are listed latest edited first, and one from a clock set ahead last', async () => {
  const tab = await openWith(
    workRecord('old', 'a', { version: 1 }),
    workRecord('ahead', 'b', { editedAt: Date.now() + 1e9 }),
  );
  expect(await writeText(tab, 'new', 'c')).toBe(true);
  expect(Object.entries(await texts(tab))).toEqual([
    ['new', 'c'],
    ['old', 'A'],
    ['ahead', 'b'],
  ]);
  expect(await tab.readWork('old', workFormat)).toEqual({ id: 'old', editedAt: 1000, work: { text: 'A' } });
  expect(await tab.readWork('none', workFormat)).toBeUndefined();
  await writeText(tab, 'ahead', 'd');
  expect((await texts(await openTab())).ahead).toBe('d');
});

test('a burst of keystrokes is one write, which the next read sees', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const tab = await openWith();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const writes = ['c', 'ca', 'cat'].map((text) => writeText(tab, 'a', text));
  expect(await texts(tab)).toEqual({ a: 'cat' });
  expect(await Promise.all(writes)).toEqual([true, true, true]);
  expect([put.mock.calls.length, persist.mock.calls.length, Object.keys(localStorage)]).toEqual([1, 1, []]);
});

test('a keystroke during a write is not lost', async () => {
  const tab = await openWith();
  const { put } = IDBObjectStore.prototype;
  let second = Promise.resolve(false);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...args) {
    second = writeText(tab, 'a', 'ca');
    return put.apply(this, args);
  });
  await writeText(tab, 'a', 'c');
  expect([await second, await stored('works')]).toMatchObject([true, [{ work: { text: 'ca' } }]]);
});

test('the last keystroke survives a page that dies before its transaction', async () => {
  const tab = await openWith(workRecord('a', 'ca'));
  const { inTurn } = await import('../../../src/platform/storage/database.ts');
  void inTurn(() => new Promise(() => {}));
  void writeText(tab, 'a', 'cat');
  expect(await texts(await openTab())).toEqual({ a: 'cat' });
  expect([await stored('works'), Object.keys(localStorage)]).toMatchObject([[{ work: { text: 'cat' } }], []]);
});

test('works are stored where localStorage is full, and its earlier note is not adopted', async () => {
  const tab = await openWith();
  const full = fillUp();
  await writeText(tab, 'a', 'early');
  full.mockRestore();
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('Test failure', 'QuotaExceededError');
  });
  expect(await writeText(tab, 'a', 'late')).toBe(true);
  expect(await texts(await openTab())).toEqual({ a: 'late' });
});

test('damaged works and notes are set aside, and the rest load', async () => {
  const tab = await openWith(workRecord('a', 'fine'), workRecord('b', 7), { id: 'c' });
  localStorage.setItem('lianlian:work:d', '{"cut');
  expect(await texts(tab)).toEqual({ a: 'fine' });
  expect(tab.trouble.value).toEqual({ cause: 'damaged', what: 'works' });
  expect((await stored('damaged')).map(({ key }) => key).sort()).toEqual(['b', 'c', 'lianlian:work:d']);
});

test.each([{ version: 3 }, { format: 2 }])(
  'a newer work (%o) is neither listed nor touched',
  async (newer) => {
    const record = workRecord('a', 'theirs', newer);
    const tab = await openWith(record);
    expect([await texts(tab), await tab.readWork('a', workFormat)]).toEqual([{}, undefined]);
    expect(await writeText(tab, 'a', 'ours')).toBe(false);
    expect([await texts(tab), tab.trouble.value]).toEqual([{ a: 'ours' }, { cause: 'newer', what: 'works' }]);
    await tab.removeWork('a', 'slot');
    expect([await texts(tab), await stored('works'), await stored('damaged')]).toEqual([{}, [record], []]);
  },
);

describe('what storage refuses', () => {
  test('stays listed, and is stored once there is room', async () => {
    const tab = await openWith(workRecord('a', 'old'));
    const full = fillUp();
    expect(await writeText(tab, 'a', 'new')).toBe(false);
    expect([await texts(tab), tab.trouble.value]).toEqual([{ a: 'new' }, { cause: 'full', what: 'works' }]);
    full.mockRestore();
    await writeText(tab, 'b', 'other');
    expect(await stored('works')).toMatchObject([{ work: { text: 'new' } }, { id: 'b' }]);
    expect(tab.trouble.value).toBeUndefined();
  });

  test('lives in memory where there is no storage at all', async () => {
    refuseStorage();
    vi.stubGlobal('localStorage', undefined);
    const tab = await openTab();
    expect([await writeText(tab, 'a', 'cat'), await texts(tab)]).toEqual([false, { a: 'cat' }]);
    await expect(tab.removeWork('a', 'slot')).rejects.toMatchObject({ problem: 'refused' });
    expect(await texts(tab)).toEqual({ a: 'cat' });
  });

  test('does not later replace another tab’s edit', async () => {
    const [first, second] = [await openWith(), await openTab()];
    setClock(1000);
    const full = fillUp();
    await writeText(first, 'a', 'early');
    full.mockRestore();
    setClock(2000);
    await writeText(second, 'a', 'late');
    expect(await texts(first)).toEqual({ a: 'late' });
  });
});

describe('a removal', () => {
  const movesIn = async (tab) => (await tab.openSlot('slot', format)).saved?.game.moves;

  test('takes the work and its game, and puts both back', async () => {
    const tab = await openWith(workRecord('a', 'cat'), workRecord('b', 'dog'));
    (await tab.openSlot('slot', format)).flushOnHide(save(3));
    const putBack = await tab.removeWork('a', 'slot');
    expect([await texts(tab), await movesIn(tab)]).toEqual([{ b: 'dog' }, undefined]);
    const full = fillUp('saves');
    await expect(putBack()).rejects.toMatchObject({ problem: 'full' });
    expect(await texts(tab)).toEqual({ b: 'dog' });
    full.mockRestore();
    await putBack();
    expect([await stored('works'), await movesIn(tab)]).toEqual([
      [workRecord('a', 'cat'), workRecord('b', 'dog')],
      3,
    ]);
  });

  test('works on a full device, also for what is only in memory and notes', async () => {
    const tab = await openWith(workRecord('a', 'old'));
    const full = fillUp();
    await writeText(tab, 'a', 'new');
    const slot = await tab.openSlot('slot', format);
    await slot.write(save(2));
    slot.flushOnHide(save(3));
    const putBack = await tab.removeWork('a', 'slot');
    full.mockRestore();
    expect([await texts(tab), await movesIn(tab), Object.keys(localStorage)]).toEqual([{}, undefined, []]);
    await putBack();
    expect([await texts(tab), await movesIn(tab)]).toEqual([{ a: 'new' }, 3]);
  });

  test('of nothing is undone by doing nothing', async () => {
    const tab = await openWith();
    await (await tab.removeWork('a', 'slot'))();
    expect([await stored('works'), await stored('saves')]).toEqual([[], []]);
  });
});
