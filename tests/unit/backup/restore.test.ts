import { describe, expect, test, vi } from 'vitest';
import {
  bytes,
  fillUp,
  format,
  newDevice,
  picture,
  plant,
  refuseStorage,
  result,
  save,
  stored,
} from '../storage/device.ts';
import { everything, openApp, playAWhile } from './player.ts';

/** Backs up one device, and moves to another. */
async function backupOf(play) {
  const app = await openApp();
  await play(app);
  const file = await app.writeBackup();
  newDevice();
  return { file, app: await openApp() };
}

test('everything moves to a new device, and a second restore changes nothing', async () => {
  const long = Uint8Array.from({ length: 1_000_001 }, (_, index) => index % 251).buffer;
  let before = {};
  const { file, app } = await backupOf(async (old) => {
    await playAWhile(old);
    await old.addMedia(picture('long', { kind: 'face' }), long);
    before = await everything();
  });
  const contents = { games: 1, results: 2, pictures: 1, faces: 1, music: 1, settings: 1, damaged: 1 };
  expect(app.describeBackup(await app.read(file))).toMatchObject(contents);
  expect(await app.restore(file)).toEqual({ games: 1, results: 2, media: 3, displaced: 0 });
  expect(await everything()).toEqual(before);
  const once = await everything({ writers: true });
  expect(await app.restore(file)).toEqual({ games: 0, results: 0, media: 0, displaced: 0 });
  expect(await everything({ writers: true })).toEqual(once);
});

test('results, names and bests merge, and the device keeps its music', async () => {
  const { file, app } = await backupOf(async (old) => {
    await old.addResult(result('a', { name: 'Mei' }));
    await old.addResult(result('b', { name: 'Theirs' }));
    await old.addResult(result('c', { score: 500, day: '2025-01-01' }));
    await old.replaceMusic({ name: 'theirs', type: '' }, bytes(1));
  });
  for (const own of [result('a'), result('b', { name: 'Ours' }), result('d')]) await app.addResult(own);
  await app.replaceMusic({ name: 'ours', type: '' }, bytes(2));
  await app.restore(file);
  expect((await stored('results')).map(({ name }) => name)).toEqual(['Mei', 'Ours', '', '']);
  expect(await app.listBests('classic')).toMatchObject([{ wins: 4, score: 500, firstDay: '2025-01-01' }]);
  expect(await app.listMedia('music')).toMatchObject([{ name: 'ours' }]);
});

describe('two saves of one slot', () => {
  const ended = save(45, 'x', { ended: true });
  test.each([
    ['a later save of the run wins', [save(5), 2], [save(3), 1], 5, undefined],
    ['an earlier save of the run loses', [save(3), 1], [save(5), 2], 5, undefined],
    ["the device's other run is set aside", [save(5, 'x'), 2], [save(3), 1], 5, 3],
    ["the backup's other run is set aside", [save(5, 'x'), 1], [save(3), 2], 3, 5],
    ['an untouched board gives way', [save(5, 'x'), 1], [save(0), 2], 5, undefined],
    ['an untouched board displaces nothing', [save(0, 'x'), 2], [save(3), 1], 3, undefined],
    ['an ended run is not kept', [ended, 1], [save(3), 2], 3, undefined],
    ['a run finished since does not return', [save(5, 'x'), 1], [save(0), 2, result('x')], 0, undefined],
  ])('%s', async (_, theirs, ours, winner, displaced) => {
    const play =
      ([game, now, ending]) =>
      (app) => {
        vi.setSystemTime(now);
        return app.play('classic', game, ending);
      };
    const { file, app } = await backupOf(play(theirs));
    await play(ours)(app);
    expect((await app.restore(file)).displaced).toBe(displaced ? 1 : 0);
    await app.restore(file);
    expect((await app.resume('classic')).game.moves).toBe(winner);
    expect((await stored('damaged')).map(({ value }) => value.game.moves)).toEqual(
      displaced ? [displaced] : [],
    );
  });

  test('an open game does not overwrite the restored one', async () => {
    const { file, app } = await backupOf(playAWhile);
    const slot = await app.openSlot('classic', format);
    slot.onNewer = vi.fn();
    await app.restore(file);
    await slot.write(save(1, 'other'));
    expect(slot.onNewer.mock.calls).toEqual([[save(3)]]);
  });
});

test('a restore that fails at its last write changes nothing', async () => {
  const { file, app } = await backupOf(playAWhile);
  await app.addResult(result('own'));
  const before = await everything();
  fillUp('damaged');
  await expect(app.restore(file)).rejects.toMatchObject({ problem: 'full' });
  expect(await everything()).toEqual(before);
});

test('a restore respects the media limit', async () => {
  const { file, app } = await backupOf(playAWhile);
  const big = await app.addMedia(picture('big'), bytes(1));
  await plant('media', big.id, { ...big, format: 1, size: app.MEDIA_LIMIT - 5 });
  const before = await everything();
  await expect(app.restore(file)).rejects.toMatchObject({ problem: 'over-limit', usage: { music: 3 } });
  expect(await everything()).toEqual(before);
});

test('a restore mends damaged records, and leaves newer ones alone', async () => {
  const app = await openApp();
  await playAWhile(app);
  const file = await app.writeBackup();
  const [{ id }] = await app.listMedia('picture');
  await plant('blobs', id, 'scribble');
  await plant('results', 'a', 'scribble');
  await plant('saves', 'classic', { format: 2 });
  await app.restore(file);
  expect((await app.readMedia(id)).size).toBe(4);
  expect(await app.readBest('classic', 'easy')).toMatchObject({ wins: 1 });
  expect(await stored('results')).toMatchObject([{ id: 'a' }, { id: 'b' }]);
  expect(await stored('saves')).toEqual([{ format: 2 }]);
});

test('a backup of damaged and newer records restores, and keeps them', async () => {
  const { file, app } = await backupOf(async (old) => {
    const loop = { name: 'loop' };
    loop.self = loop;
    await old.play('classic', { ...save(1), game: 'scribble' });
    await plant('saves', 'slide', { format: 2 });
    await plant('results', 'a', loop);
    await plant('results', 'b', { long: '字'.repeat(17_000_000) });
    await plant('damaged', 'c', 12n);
    await plant('blobs', 'stray', bytes(1, 2));
  });
  await app.restore(file);
  const kept = await stored('damaged');
  expect(
    kept
      .map(({ key, reason }) => `${key} ${reason}`)
      .sort()
      .join(),
  ).toBe('a damaged,b damaged,c damaged,classic damaged,slide newer,stray damaged');
  expect(Buffer.from(kept.find(({ key }) => key === 'stray').value)).toEqual(Buffer.of(1, 2));
  await app.restore(await app.writeBackup());
  expect(await stored('damaged')).toHaveLength(6);
});

test('a full device still backs up what it holds in memory', async () => {
  const { file, app } = await backupOf(async (old) => {
    fillUp();
    await old.writeSetting('music', true);
    await old.play('classic', save(4), result('a'));
  });
  expect(app.describeBackup(await app.read(file))).toMatchObject({ games: 1, results: 1, settings: 1 });
});

test('no backup is written where storage cannot be read', async () => {
  refuseStorage();
  await expect((await openApp()).writeBackup()).rejects.toMatchObject({ problem: 'refused' });
});

test("erasing leaves nothing of the app's, and all of its neighbours'", async () => {
  const app = await openApp();
  await playAWhile(app);
  (await app.openSlot('slide', format)).flushOnHide(save(1));
  localStorage.setItem('neighbour', 'stays');
  await app.eraseEverything();
  expect(await app.listSaves()).toEqual([]);
  expect(Object.values(await everything()).flat(2)).toEqual([]);
  expect(Object.keys(localStorage)).toEqual(['neighbour']);
});
