import { expect, test, vi } from 'vitest';
import { bytes, fillUp, openTab, picture, plant, stored } from './device.ts';

const names = (media) => media.map(({ name }) => name);
const song = (name) => ({ name, type: 'audio/mpeg' });

test('pictures are listed newest first without their bytes, and read back whole', async () => {
  const tab = await openTab();
  const first = await tab.addMedia(picture('a'), bytes(1, 2, 3));
  await tab.addMedia(picture('b'), bytes(4));
  await tab.addMedia(picture('c', { kind: 'face' }), bytes(5, 6));
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  expect(await tab.listMedia('picture')).toMatchObject([{ name: 'b' }, first]);
  expect(names(await tab.listMedia('picture', 1))).toEqual(['b']);
  expect(await tab.mediaUsage()).toEqual({ picture: 8, face: 4, music: 0, deck: 0, total: 12 });
  expect(transactions.mock.calls.flatMap(([stores]) => stores)).not.toContain('blobs');
  const blob = await tab.readMedia(first.id);
  expect([blob.type, ...new Uint8Array(await blob.arrayBuffer())]).toEqual(['image/jpeg', 1, 2, 3]);
});

const states = async (tab, kind) =>
  (await tab.listWithRemoved(kind)).map(({ media, removed }) => (removed ? `(${media.name})` : media.name));

test('a removal keeps its place and can be undone, even if it was asked for twice', async () => {
  const tab = await openTab();
  await tab.addMedia(picture('a'), bytes(1));
  const media = await tab.addMedia(picture('b'), bytes(1, 2));
  await tab.addMedia(picture('c'), bytes(1));
  await Promise.all([tab.removeMedia(media.id), tab.removeMedia(media.id)]);
  expect(await stored('blobs')).toHaveLength(2);
  expect([await states(tab, 'picture'), await states(tab, 'face')]).toEqual([['c', '(b)', 'a'], []]);
  const full = fillUp('media');
  await expect(tab.putBackMedia(media.id)).rejects.toMatchObject({ problem: 'full' });
  full.mockRestore();
  await tab.putBackMedia(media.id);
  expect((await tab.listMedia('picture'))[1]).toEqual(media);
  expect([...new Uint8Array(await (await tab.readMedia(media.id)).arrayBuffer())]).toEqual([1, 2]);
});

test('a removal that a restore has brought back is listed once', async () => {
  const tab = await openTab();
  const media = await tab.addMedia(picture('a'), bytes(1));
  await tab.removeMedia(media.id);
  await plant('media', media.id, { ...media, format: 1 });
  expect(await states(tab, 'picture')).toEqual(['a']);
});

test('a forgotten removal cannot be put back, even by a tap that came just before', async () => {
  const tab = await openTab();
  const { removedMedia } = await import('../../../src/platform/storage/removed-media.ts');
  const { id } = await tab.addMedia(picture('a'), bytes(1));
  await tab.removeMedia(id);
  const puttingBack = tab.putBackMedia(id);
  removedMedia.clear();
  await puttingBack;
  expect([await states(tab, 'picture'), await stored('blobs')]).toEqual([[], []]);
});

test('new music replaces only the newest, and comes first whatever another clock said', async () => {
  const tab = await openTab();
  const ahead = Date.now() + 1e9;
  for (const [name, addedAt] of [
    ['older', ahead],
    ['newer', ahead + 1],
  ]) {
    const media = await tab.addMedia(picture(name, { kind: 'music' }), bytes(1));
    await plant('media', media.id, { ...media, format: 1, addedAt });
  }
  await tab.replaceMusic(song('chosen'), bytes(2));
  expect(await states(tab, 'music')).toEqual(['chosen', '(newer)', 'older']);
  await tab.makeNewest((await tab.listMedia('music'))[1].id);
  expect(names(await tab.listMedia('music'))).toEqual(['older', 'chosen']);
});

test('the limit is exact, names what is used, and does not count the music being replaced', async () => {
  const tab = await openTab();
  const big = await tab.addMedia(picture('big'), bytes(1));
  await plant('media', big.id, { ...big, format: 1, size: tab.MEDIA_LIMIT - 4 });
  await tab.replaceMusic(song('old'), bytes(1, 2));
  await expect(tab.addMedia(picture('a'), bytes(1))).rejects.toMatchObject({
    problem: 'over-limit',
    usage: { picture: tab.MEDIA_LIMIT - 2, face: 0, music: 2 },
  });
  await tab.replaceMusic(song('new'), bytes(3, 4));
  expect(names(await tab.listMedia('music'))).toEqual(['new']);
});

test('the previous music stays when the new does not fit on the device', async () => {
  const tab = await openTab();
  const old = await tab.replaceMusic(song('old'), bytes(1));
  fillUp('media');
  await expect(tab.replaceMusic(song('new'), bytes(2))).rejects.toMatchObject({ problem: 'full' });
  expect(await tab.listWithRemoved('music')).toEqual([{ media: old, removed: false }]);
  expect(await stored('blobs')).toHaveLength(1);
});

test('a picture whose bytes are damaged is set aside', async () => {
  const tab = await openTab();
  const { id } = await tab.addMedia(picture('a'), bytes(1, 2));
  await plant('blobs', id, bytes(1));
  expect(await tab.readMedia(id)).toBeUndefined();
  expect(await tab.listMedia('picture')).toEqual([]);
  expect(await stored('damaged')).toMatchObject([{ value: { name: 'a' } }]);
});
