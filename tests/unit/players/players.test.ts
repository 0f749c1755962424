import { describe, expect, test } from 'vitest';
import { bytes, fillUp, format, newDevice, picture, plant, result, save, stored } from '../storage/device.ts';
import { databases, FAMILY, killedAt, passTime, start, startFamily, WEEK_MS } from './family.ts';

describe('players', () => {
  test('someone who plays alone has one database, and is on no list', async () => {
    const app = await start();
    await app.leaveMark(1);
    expect([app.names(), await databases(), await stored('players')]).toEqual([[''], ['lianlian'], []]);
  });

  test('each has their own games, results and settings, and all share the pictures', async () => {
    const app = await startFamily();
    expect(await app.marks()).toEqual(FAMILY);
    expect(await app.pictures()).toEqual(['cat']);
    await app.addMedia(picture('dog'), bytes(4));
    await app.become('');
    expect(await app.pictures()).toEqual(['dog', 'cat']);
    expect(await stored('results')).toMatchObject([{ score: 1 }]);
  });

  test('the app opens with whoever was chosen last', async () => {
    await (await startFamily()).become('Mei');
    expect((await start()).currentPlayer.value.name).toBe('Mei');
  });

  test('a ninth is refused, as is a name that differs only in case, width or spaces', async () => {
    const app = await start();
    await app.add('Mei Li');
    for (const name of ['mei li', 'ＭｅｉＬｉ'])
      await expect(app.add(name)).rejects.toMatchObject({ problem: 'name-taken' });
    await expect(app.changePlayer(app.named(''), { name: 'MEI LI', face: '' })).rejects.toMatchObject({
      problem: 'name-taken',
    });
    for (const name of 'CDEFGH') await app.add(name);
    await expect(app.add('I')).rejects.toMatchObject({ problem: 'too-many' });
    expect(app.names()).toEqual(['', 'Mei Li', ...'CDEFGH']);
    await expect.poll(databases).toHaveLength(8);
  });

  test('two tabs that add at once cannot pass the limit', async () => {
    const app = await start();
    for (const name of 'BCDEFG') await app.add(name);
    const outcomes = await Promise.allSettled([(await start()).add('H'), app.add('I')]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('a damaged entry in the list costs its name, and no game', async () => {
    const app = await startFamily();
    await app.changePlayer(app.named(''), { name: 'Dad', face: '' });
    await plant('players', app.named('Mei').database, 7);
    expect(await (await start()).marks()).toEqual({ Dad: FAMILY[''], '': FAMILY.Mei, 奶奶: FAMILY.奶奶 });
  });

  test('what a full device holds in memory goes to its own player, once there is room', async () => {
    const app = await startFamily();
    const full = fillUp();
    await app.play('slide', save(9), result('late', { score: 9 }));
    await app.become('Mei');
    full.mockRestore();
    await app.writeSetting('music', true);
    expect([await app.resume('slide'), await app.countResults('classic')]).toEqual([undefined, 1]);
    await app.become('奶奶');
    expect([(await app.resume('slide')).game.moves, await app.countResults('classic')]).toEqual([9, 2]);
  });

  test('a last write, or a closing page’s note, is its own player’s', async () => {
    const app = await startFamily();
    const slot = await app.openSlot('slide', format);
    await app.become('Mei');
    await slot.write(save(5));
    slot.flushOnHide(save(6));
    const next = await start();
    expect(await next.resume('slide')).toBeUndefined();
    await next.become('奶奶');
    expect((await next.resume('slide')).game.moves).toBe(6);
  });
});

describe('removing a player', () => {
  test.each(['', 'Mei'])('“%s” can be undone for a week, and keeps what is shared', async (name) => {
    const app = await startFamily();
    await app.removePlayer(app.named(name), false);
    const { [name]: _, ...others } = FAMILY;
    expect([await app.marks(), await app.pictures()]).toEqual([others, ['cat']]);
    passTime(WEEK_MS - 60_000);
    const later = await start();
    await later.undoRemoval((await later.listRemovals())[0]);
    expect([await later.marks(), later.names(), await later.listRemovals()]).toEqual([
      FAMILY,
      Object.keys(FAMILY),
      [],
    ]);
  });

  const ways = {
    'at once': (app, player) => app.removePlayer(player, true),
    'by ending the week early': async (app, player) => {
      await app.removePlayer(player, false);
      await app.finishRemoval((await app.listRemovals())[0]);
    },
    'after the week': async (app, player) => {
      await app.removePlayer(player, false);
      passTime(WEEK_MS);
      await start();
    },
  };
  test.each(Object.keys(ways))('deletes all of theirs %s, and nothing else', async (way) => {
    const app = await startFamily();
    for (const name of ['Mei', '']) await ways[way](app, app.named(name));
    await expect.poll(databases).toEqual(['lianlian', app.named('奶奶').database]);
    for (const store of [...app.PLAYER_STORES, 'removed']) expect(await stored(store), store).toEqual([]);
    expect([await app.marks(), await stored('blobs')]).toEqual([{ 奶奶: FAMILY.奶奶 }, [bytes(1, 2, 3)]]);
  });

  test('never takes the last, and leaves the tab with someone who is there', async () => {
    const app = await startFamily();
    for (const name of ['奶奶', '']) await app.removePlayer(app.named(name), false);
    expect([app.currentPlayer.value.name, (await app.resume('classic')).game.moves]).toEqual(['Mei', 2]);
    await expect(app.removePlayer(app.named('Mei'), false)).rejects.toMatchObject({ problem: 'last-player' });
  });

  test('stops their other tab from writing, and no one else’s', async () => {
    const grandma = await startFamily();
    const mei = await start();
    await mei.become('Mei');
    const slots = [await grandma.openSlot('classic', format), await mei.openSlot('classic', format)];
    const owner = await start();
    await owner.removePlayer(owner.named('奶奶'), true);
    void slots[0].write(save(30, 'run-3'));
    await slots[1].write(save(20, 'run-2'));
    expect(await owner.marks()).toEqual({ '': FAMILY[''], Mei: [20, 2, 2] });
    await expect.poll(databases).toHaveLength(2);
  });

  test('is undone under a name of its own, where theirs has been taken', async () => {
    const app = await startFamily();
    await app.removePlayer(app.named('Mei'), false);
    await app.add('mei');
    await app.undoRemoval((await app.listRemovals())[0]);
    expect(await app.marks()).toMatchObject({ mei: [], 'Mei 2': FAMILY.Mei });
  });

  test('is not said to be undone once another tab has ended its week', async () => {
    const app = await startFamily();
    await app.removePlayer(app.named('Mei'), false);
    const [removal] = await app.listRemovals();
    await (await start()).finishRemoval(removal);
    await expect(app.undoRemoval(removal)).rejects.toMatchObject({ problem: 'gone' });
  });

  test('is not undone past the limit', async () => {
    const app = await startFamily();
    await app.removePlayer(app.named('Mei'), false);
    for (const name of 'CDEFGH') await app.add(name);
    await expect(app.undoRemoval((await app.listRemovals())[0])).rejects.toMatchObject({
      problem: 'too-many',
    });
    expect(await app.listRemovals()).toHaveLength(1);
  });
});

describe('erasing', () => {
  test('hides everything, also from a backup, and is undone with no extra player', async () => {
    const app = await startFamily();
    await app.eraseEverything(false);
    expect([await app.marks(), await app.pictures()]).toEqual([{ '': [] }, []]);
    const { results, pieces, damaged } = JSON.parse(await (await app.writeBackup()).text());
    expect([results, pieces, damaged]).toEqual([[], [], []]);
    await app.play('slide', save(0));
    await app.undoRemoval((await app.listRemovals())[0]);
    expect([await app.marks(), app.names(), await app.pictures()]).toEqual([
      FAMILY,
      Object.keys(FAMILY),
      ['cat'],
    ]);
  });

  test('is undone without losing what was played since', async () => {
    const app = await startFamily();
    await app.eraseEverything(false);
    await app.changePlayer(app.named(''), { name: 'Since', face: '' });
    await app.leaveMark(4);
    await app.undoRemoval((await app.listRemovals())[0]);
    expect(await app.marks()).toEqual({ ...FAMILY, Since: [4, 4, 4] });
  });

  test('frees the room after a week, but for what a restore has brought back', async () => {
    const app = await startFamily();
    const file = await app.writeBackup();
    await app.addMedia(picture('dog'), bytes(4));
    await app.eraseEverything(false);
    await app.restore(file);
    passTime(WEEK_MS);
    const later = await start();
    expect([await later.marks(), await stored('blobs')]).toEqual([FAMILY, [bytes(1, 2, 3)]]);
    await expect.poll(databases).toHaveLength(4);
  });

  test('is undone after a restore with everyone there once, and with what the backup lacked', async () => {
    const app = await startFamily();
    const file = await app.writeBackup();
    await app.play('classic', save(30, 'run-3'));
    await app.addResult(result('later', { score: 4 }));
    await app.eraseEverything(false);
    await app.restore(file);
    await app.undoRemoval((await app.listRemovals())[0]);
    expect([await app.marks(), app.names().length]).toEqual([{ ...FAMILY, 奶奶: [30, 4, 3, 3] }, 3]);
    expect([await app.pictures(), await stored('removed')]).toEqual([['cat'], []]);
  });

  test('or removing on a full device is refused where it can be undone, and disturbs no tab', async () => {
    const grandma = await startFamily();
    const owner = await start();
    const full = fillUp();
    await grandma.play('slide', save(9));
    await expect(owner.eraseEverything(false)).rejects.toMatchObject({ problem: 'full' });
    await expect(owner.removePlayer(owner.named('奶奶'), false)).rejects.toMatchObject({ problem: 'full' });
    full.mockRestore();
    await grandma.listSaves();
    expect((await owner.resume('slide')).game.moves).toBe(9);
  });

  test('or removing at once works on a full device', async () => {
    const app = await startFamily();
    fillUp();
    await app.removePlayer(app.named(''), true);
    expect([app.names(), await app.pictures(), await stored('results')]).toEqual([
      ['Mei', '奶奶'],
      ['cat'],
      [],
    ]);
    await app.eraseEverything(true);
    expect([await app.marks(), await stored('blobs')]).toEqual([{ '': [] }, []]);
    await expect.poll(databases).toEqual(['lianlian']);
  });

  test('at once also takes those who were removed before', async () => {
    const app = await startFamily();
    await app.removePlayer(app.named('Mei'), false);
    await app.eraseEverything(true);
    await expect.poll(databases).toEqual(['lianlian']);
    for (const store of app.STORES) expect(await stored(store), store).toEqual([]);
    await app.leaveMark(5);
    expect(await (await start()).marks()).toEqual({ '': [5, 5, 5] });
  });
});

describe('a kill at any step', () => {
  const { Mei: _, ...withoutMei } = FAMILY;
  const { '': __, ...withoutFirst } = FAMILY;
  const changes = {
    adding: [(app) => app.add('Bao', { mark: 7 }), { ...FAMILY, Bao: [7] }],
    'removing at once': [(app) => app.removePlayer(app.named('Mei'), true), withoutMei],
    'removing the first at once': [(app) => app.removePlayer(app.named(''), true), withoutFirst],
    'erasing at once': [(app) => app.eraseEverything(true), { '': [] }],
  };

  async function* everyKill(change) {
    for (let nth = 1; ; nth++) {
      newDevice();
      const app = await startFamily();
      const killed = await killedAt(nth, () => change(app));
      yield { app: await start(), killed };
      if (!killed) return expect(nth).toBeGreaterThan(1);
    }
  }

  test.each(Object.keys(changes))('of %s leaves it done or not done', async (name) => {
    const [change, done] = changes[name];
    for await (const { app, killed } of everyKill(change)) {
      expect(killed ? [FAMILY, done] : [done]).toContainEqual(await app.marks());
      expect(await stored('removed')).toEqual([]);
    }
  });

  test('of switching opens with one of the two, and their own game', async () => {
    for await (const { app, killed } of everyKill((old) => old.become('Mei'))) {
      const seen = [app.currentPlayer.value.name, (await app.resume('classic')).game.moves];
      expect([['Mei', 2], killed && ['奶奶', 3]]).toContainEqual(seen);
      expect(await app.marks()).toEqual(FAMILY);
    }
  });

  test.each([
    ['removing', (app) => app.removePlayer(app.named(''), false)],
    ['erasing', (app) => app.eraseEverything(false)],
    [
      'undoing',
      async (app) => {
        await app.eraseEverything(false);
        await app.undoRemoval((await app.listRemovals())[0]);
      },
    ],
  ])('of %s leaves everything there, or to be brought back', async (_name, change) => {
    for await (const { app } of everyKill(change)) {
      for (const removal of await app.listRemovals()) await app.undoRemoval(removal);
      expect([await app.marks(), app.names().length, await app.pictures()]).toEqual([FAMILY, 3, ['cat']]);
    }
  });
});
