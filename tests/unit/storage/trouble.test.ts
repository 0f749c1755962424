import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { newId } from '../../../src/lib/random.ts';
import {
  bytes,
  fillUp,
  format,
  openTab,
  picture,
  raw,
  refuseStorage,
  result,
  save,
  stored,
} from './device.ts';

async function expectPlayInMemory(tab) {
  await tab.writeSetting('language', 'zh-CN');
  await (await tab.openSlot('classic', format)).write(save(1), result('a'));
  await (await tab.openSlot('classic', format)).write(save(2));
  await tab.nameResult(result('a'), '小明');
  expect(await tab.readSettings()).toEqual({ language: 'zh-CN' });
  expect((await tab.openSlot('classic', format)).saved).toEqual(save(2));
  expect(await tab.listSaves()).toMatchObject([{ slot: 'classic', summary: save(2).summary }]);
  expect(await tab.topResults('classic', 5)).toEqual([result('a', { name: '小明' })]);
  expect(await tab.countResults('classic')).toBe(1);
  expect(await tab.listBests('classic')).toMatchObject([{ wins: 1 }]);
}

test('where storage is refused, play goes on in memory', async () => {
  refuseStorage();
  vi.stubGlobal('localStorage', undefined);
  const tab = await openTab();
  await expectPlayInMemory(tab);
  (await tab.openSlot('classic', format)).flushOnHide(save(3));
  expect(tab.trouble.value).toEqual({ cause: 'refused', what: 'everything' });
  await expect(tab.addMedia(picture('a'), bytes(1))).rejects.toMatchObject({ problem: 'refused' });
});

test('where storage is full, everything is saved once there is room', async () => {
  const tab = await openTab();
  const full = fillUp();
  await expectPlayInMemory(tab);
  expect(tab.trouble.value).toEqual({ cause: 'full', what: 'result' });
  full.mockRestore();
  await tab.listSaves();
  await tab.writeSetting('music', true);
  expect(tab.trouble.value).toBeUndefined();
  const next = await openTab();
  expect(await next.readSettings()).toEqual({ language: 'zh-CN', music: true });
  expect((await next.openSlot('classic', format)).saved).toEqual(save(2));
  expect(await next.topResults('classic', 5)).toMatchObject([{ name: '小明' }]);
});

test('a newer release can upgrade the database, which is then left alone', async () => {
  const tab = await openTab();
  await tab.connect();
  (await openDB('lianlian', 99)).close();
  await expectPlayInMemory(tab);
  expect(tab.trouble.value).toEqual({ cause: 'newer', what: 'everything' });
  expect(await raw((database) => database.version)).toBe(99);
  for (const store of tab.STORES) expect(await stored(store)).toEqual([]);
});

test('an open that hangs delays the app once, and its late answer overwrites nothing', async () => {
  await (await (await openTab()).openSlot('classic', format)).write(save(8));
  const tab = await openTab();
  const request = new IDBOpenDBRequest();
  const hang = vi.spyOn(indexedDB, 'open').mockReturnValue(request);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const opening = tab.openSlot('classic', format);
  await vi.advanceTimersByTimeAsync(3000);
  const slot = await opening;
  slot.onNewer = vi.fn();
  await slot.write(save(1));
  expect(tab.trouble.value).toEqual({ cause: 'refused', what: 'everything' });

  hang.mockRestore();
  vi.useRealTimers();
  const late = indexedDB.open('lianlian');
  await new Promise((resolve) => late.addEventListener('success', resolve));
  Object.defineProperty(request, 'result', { value: late.result });
  request.dispatchEvent(new IDBVersionChangeEvent('success'));
  await vi.waitFor(() => tab.connect());
  await slot.write(save(2));
  expect(slot.onNewer.mock.calls).toEqual([[save(8)]]);
});

test.each([
  ['result', (tab) => tab.addResult(result(newId()))],
  ['picture', (tab) => tab.addMedia(picture('a'), bytes(1))],
])('persistence is requested once, after the first %s', async (_, add) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const tab = await openTab();
  await (await tab.openSlot('classic', format)).write(save(1));
  expect(persist).not.toHaveBeenCalled();
  await add(tab);
  await add(tab);
  expect(persist).toHaveBeenCalledOnce();
});
