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
    // A first backup gives the player an id.
    await old.writeBackup();
    before = await everything();
  });
  const contents = { games: 1, results: 2, pictures: 1, faces: 1, music: 1, settings: 1, damaged: 1 };
  expect(await app.preview(file)).toMatchObject(contents);
  expect(await app.restore(file)).toEqual({
    players: 0,
    games: 1,
    results: 2,
    works: 0,
    media: 3,
    displaced: 0,
  });
  expect(await everything()).toEqual(before);
  const once = await everything({ writers: true });
  expect(await app.restore(file)).toEqual({
    players: 0,
    games: 0,
    results: 0,
    works: 0,
    media: 0,
    displaced: 0,
  });
  expect(await everything({ writers: true })).toEqual(once);
});

test('results, names and bests merge, and both pieces of music are kept', async () => {
  const { file, app } = await backupOf(async (old) => {
    await old.addResult(result('a', { name: 'Mei' }));
    await old.addResult(result('b', { name: 'Theirs' }));
    await old.addResult(result('c', { score: 500, day: '2025-01-01' }));
    await old.replaceMusic({ name: 'theirs', type: '' }, bytes(1));
  });
  for (const own of [result('a'), result('b', { name: 'Ours' }), result('d')]) await app.addResult(own);
  await app.replaceMusic({ name: 'ours', type: '' }, bytes(2));
  expect((await app.preview(file)).secondMusic).toBe(true);
  await app.restore(file);
  expect((await stored('results')).map(({ name }) => name)).toEqual(['Mei', 'Ours', '', '']);
  expect(await app.listBests('classic')).toMatchObject([{ wins: 4, score: 500, firstDay: '2025-01-01' }]);
  expect(await app.listMedia('music')).toMatchObject([{ name: 'ours' }, { name: 'theirs' }]);
});

test('the backup’s settings take over, even those that its owner never touched', async () => {
  const { file, app } = await backupOf((old) => old.writeSetting('music', true));
  await app.writeSetting('largeText', true);
  await app.restore(file);
  expect(await app.readSettings()).toEqual({ music: true });
});

test('a run that ended one way on each device keeps both results, however often they are exchanged', async () => {
  const { file, app } = await backupOf((old) => old.addResult(result('run', { score: 900, date: 5 })));
  await app.addResult(result('run', { score: 10, outcome: 'gave-up' }));
  await app.restore(file);
  const both = await app.writeBackup();
  newDevice();
  const first = await openApp();
  await first.restore(file);
  for (const next of [both, both, file]) await first.restore(next);
  expect((await first.topResults('classic', 9)).map(({ score }) => score)).toEqual([900, 10]);
});

test('a game too long for a damaged record’s room is backed up whole', async () => {
  const game = { moves: 3, log: 'x'.repeat(3_000_000) };
  const { file, app } = await backupOf((old) => old.play('classic', { ...save(3), game }));
  await app.restore(file);
  expect((await stored('saves'))[0].game.log).toHaveLength(3_000_000);
});

describe('two saves of one slot', () => {
  const over = (moves, run) => save(moves, run, { ended: true });
  const gaveUp = (run, moves) => result(run, { outcome: 'gave-up', moves });

  /** Each side is a save, its date and perhaps a result. */
  async function meet(theirs, ours) {
    const play =
      ([game, now, ending]) =>
      (app) => {
        vi.setSystemTime(now);
        return app.play('classic', game, ending);
      };
    const met = await backupOf(play(theirs));
    await play(ours)(met.app);
    return met;
  }
  const movesAside = async (app) => (await app.aside()).map(({ record }) => record.game.moves);

  test.each([
    ['the backup has the run further, and older', [save(5), 1], [save(3), 2], 5, []],
    ['the backup has the run less far, and newer', [save(3), 2], [save(5), 1], 5, []],
    ['the backup has a longer game of its own', [save(5, 'x'), 1], [save(3), 2], 5, [3]],
    ['the backup has a shorter game of its own', [save(3, 'x'), 2], [save(5), 1], 5, [3]],
    ['the device has an untouched board', [save(5, 'x'), 1], [save(0), 2], 5, []],
    ['the device has an untouched ninth board', [save(5, 'x'), 1], [save(0, 'y', { stage: 9 }), 2], 5, []],
    ['the backup has an untouched board', [save(0, 'x'), 2], [save(3), 1], 3, []],
    ['the backup has another run, given up later', [over(9, 'x'), 2, gaveUp('x', 9)], [save(3), 1], 3, []],
    ['the device has another run, over', [save(3), 1], [over(9, 'x'), 2], 3, []],
    [
      'the backup gave up this run, which went on here',
      [over(2, 'run'), 2, gaveUp('run', 2)],
      [save(3), 1],
      3,
      [],
    ],
    ['the backup finished this run', [over(45, 'run'), 1, result('run')], [save(3), 2], 45, []],
    ['the backup’s run was won here since', [save(5, 'x'), 1], [save(0), 2, result('x')], 0, []],
    ['the backup’s run was given up here sooner', [save(5, 'x'), 1], [save(0), 2, gaveUp('x', 2)], 5, []],
  ])('%s', async (_, theirs, ours, stays, aside) => {
    const { file, app } = await meet(theirs, ours);
    expect((await app.preview(file)).clashes).toHaveLength(aside.length);
    expect((await app.restore(file)).displaced).toBe(aside.length);
    expect((await app.preview(file)).clashes).toEqual([]);
    await app.restore(file);
    expect((await app.resume('classic')).game.moves).toBe(stays);
    expect(await movesAside(app)).toEqual(aside);
  });

  test('an untouched board gives way to a later one', async () => {
    const { file, app } = await meet([save(0, 'x', { stage: 4 }), 1], [save(0), 2]);
    await app.restore(file);
    expect((await app.resume('classic')).summary.stage).toBe(4);
  });

  test('a copy that was given up on another way leaves the other to be played, on either side', async () => {
    const playing = { ...save(2), game: { moves: 2, way: 'ab' } };
    const ended = [{ ...over(3, 'run'), game: { moves: 3, way: 'acd' } }, 1, gaveUp('run', 3)];
    const here = await meet(ended, [playing, 1]);
    await here.app.restore(here.file);
    expect((await here.app.resume('classic')).game).toEqual(playing.game);
    newDevice();
    const there = await meet([playing, 1], ended);
    await there.app.restore(there.file);
    expect(await movesAside(there.app)).toEqual([2]);
  });

  test('the preview counts no untouched board as a game', async () => {
    const { file, app } = await meet([save(0, 'x', { started: true }), 1], [save(3), 1]);
    expect((await app.preview(file)).games).toBe(0);
  });

  test('the player may choose the shorter game, and swap the two afterwards', async () => {
    const { file, app } = await meet([save(5, 'x'), 1], [save(3), 2]);
    await app.restore(file, { classic: 'device' });
    await app.restore(file);
    expect([(await app.resume('classic')).game.moves, await movesAside(app)]).toEqual([3, [5]]);
    await app.bringBack((await app.aside())[0].id, () => format);
    expect([(await app.resume('classic')).game.moves, await movesAside(app)]).toEqual([5, [3]]);
  });

  test('a game that the first release set aside can be brought back', async () => {
    const app = await openApp();
    await app.play('classic', save(7, 'x'));
    const [value] = await stored('saves');
    await app.play('classic', save(0));
    await plant('damaged', 'old', { store: 'saves', key: 'classic', reason: 'displaced', at: 1, value });
    await app.bringBack('old', () => format);
    expect([await app.resume('classic'), await app.aside()]).toEqual([save(7, 'x'), []]);
  });

  test('games set aside go once their run is over, and past ten for a slot', async () => {
    const app = await openApp();
    await app.play('classic', save(40));
    const [value] = await stored('saves');
    for (let at = 1; at <= 12; at++) {
      const game = { ...value, ...save(at, `run-${at}`) };
      await plant('damaged', game.runId, {
        store: 'saves',
        key: 'classic',
        reason: 'displaced',
        at,
        value: game,
      });
    }
    await app.addResult(result('run-12'));
    expect(await movesAside(app)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    expect(await stored('damaged')).toHaveLength(10);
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
  expect(await app.preview(file)).toMatchObject({ games: 1, results: 1, settings: 1 });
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
  await app.eraseEverything(true);
  expect(await app.listSaves()).toEqual([]);
  expect(Object.values(await everything()).flat(2)).toEqual([]);
  expect(Object.keys(localStorage)).toEqual(['neighbour', 'lianlian-erased']);
});

test('after an erasure, another tab writes nothing back', async () => {
  const other = await openApp();
  const slot = await other.openSlot('classic', format);
  await slot.write(save(1));
  const app = await openApp();
  await app.eraseEverything(true);
  void slot.write(save(2), result('run'));
  void other.writeSetting('music', true);
  slot.flushOnHide(save(2));
  await app.play('slide', save(1));
  expect((await app.listSaves()).map(({ slot: name }) => name)).toEqual(['slide']);
  expect([await stored('results'), await stored('settings')]).toEqual([[], []]);
});

test('an erasure that storage refuses leaves other tabs playing', async () => {
  await openApp();
  const { wasErased } = await import('../../../src/platform/storage/erasure.ts');
  const app = await openApp();
  refuseStorage();
  await expect(app.eraseEverything(true)).rejects.toThrow();
  expect(wasErased()).toBe(false);
});

test('a newer release’s game is kept aside, and cannot push out one that can be played', async () => {
  const { file, app } = await backupOf(async (old) =>
    (await old.openSlot('classic', { ...format, version: 2 })).write(save(30, 'theirs')),
  );
  await app.play('classic', save(4, 'mine'));
  expect((await app.preview(file)).clashes).toEqual([]);
  await app.restore(file);
  const [{ id }] = await app.aside();
  await expect(app.bringBack(id, () => format)).rejects.toMatchObject({ problem: 'newer' });
  expect((await app.resume('classic')).runId).toBe('mine');
});

test('the device’s game outlasts a copy that was given up further on, and ten set aside by a fast clock', async () => {
  const files = [];
  for (let run = 0; run < 11; run++)
    files.push((await backupOf((old) => old.play('classic', save(10 + run, `run-${run}`)))).file);
  const { file, app } = await backupOf(async (old) => {
    vi.setSystemTime(Date.now() + 3_600_000);
    for (const each of files) await old.restore(each);
    await old.addResult(result('mine', { outcome: 'gave-up', moves: 6 }));
    vi.useRealTimers();
  });
  await app.play('classic', save(5, 'mine'));
  await app.restore(file);
  expect((await app.aside()).map(({ record }) => record.runId)).toContain('mine');
});
