import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newDevice, result, save, stored } from '../storage/device.ts';
import { databases, FAMILY, killedAt, start, startFamily } from './family.ts';

async function familyBackup() {
  const file = await (await startFamily()).writeBackup();
  newDevice();
  return file;
}

async function loneBackup(name, mark) {
  const app = await start();
  if (name) await app.changePlayer(app.named(''), { name, face: '' });
  await app.leaveMark(mark);
  const file = await app.writeBackup();
  newDevice();
  return file;
}

async function restore(app, file, choices?) {
  const restored = await app.restore(file, choices);
  await app.loadPlayers();
  return restored;
}

test('a new device gets every player and no other, and a second restore changes nothing', async () => {
  const old = await startFamily();
  await old.removePlayer(old.named(''), false);
  await old.changePlayer(old.named('Mei'), { name: 'Mei', face: 'data:image/jpeg;base64,AAAA' });
  const [file, profiles] = [
    await old.writeBackup(),
    old.players.value.map(({ id, name, face }) => ({ id, name, face })),
  ];
  expect(JSON.parse(await file.text()).version).toBe(2);

  newDevice();
  const app = await start();
  await app.play('slide', save(0));
  expect((await app.preview(file)).players).toMatchObject([{ joins: false }, { joins: false }]);
  expect(await databases()).toEqual(['lianlian']);
  expect(await restore(app, file)).toEqual({
    players: 2,
    games: 2,
    results: 2,
    works: 0,
    media: 1,
    displaced: 0,
  });
  expect(app.players.value).toMatchObject(profiles);
  expect(await restore(app, file)).toEqual({
    players: 0,
    games: 0,
    results: 0,
    works: 0,
    media: 0,
    displaced: 0,
  });
  expect(await app.marks()).toEqual({ Mei: FAMILY.Mei, 奶奶: FAMILY.奶奶 });
});

test('a player is known again under a new name, even one who had none', async () => {
  const app = await start();
  await app.leaveMark(1);
  const file = await app.writeBackup();
  await app.changePlayer(app.named(''), { name: 'Dad', face: '' });
  await app.add('Bao');
  await restore(app, file);
  expect(await app.marks()).toEqual({ Dad: [1, 1, 1], Bao: [] });
});

test('people of one name are joined, and others never', async () => {
  const [mei, dad] = [await loneBackup('mei', 8), await loneBackup('Dad', 9)];
  const app = await startFamily();
  await restore(app, mei, { classic: 'device' });
  await restore(app, dad);
  expect(await app.marks()).toEqual({ ...FAMILY, Mei: [2, 8, 2, 8], Dad: [9, 9, 9] });
});

test('someone with no name joins only a device where one such person plays alone', async () => {
  const [lone, family] = [await loneBackup('', 8), await familyBackup()];
  const alone = await start();
  await alone.leaveMark(9);
  await restore(alone, lone);
  expect(await alone.marks()).toEqual({ '': [9, 9, 8, 8] });
  await restore(alone, family);
  expect(alone.names()).toEqual(['', '', 'Mei', '奶奶']);

  newDevice();
  const child = await start();
  await child.add('Bao', { mark: 7 });
  await child.removePlayer(child.named(''), true);
  await restore(child, lone);
  expect(await child.marks()).toEqual({ Bao: [7], '': [8, 8, 8] });
});

test('a Duel’s result follows a player who was joined by name', async () => {
  const old = await start();
  await old.add('Mei');
  await old.addResult(result('match', { mode: 'duel', variant: `6x4:fox:${old.named('Mei').id}:` }));
  const file = await old.writeBackup();
  newDevice();
  const app = await start();
  await app.add('Mei');
  await restore(app, file);
  expect(await app.recentResults('duel', 9)).toMatchObject([{ variant: `6x4:fox:${app.named('Mei').id}:` }]);
});

test('a version 1 backup goes to the current player', async () => {
  const file = readFileSync(new URL('../backup/fixtures/backup-v1.txt', import.meta.url));
  const app = await startFamily();
  await app.add('Bao');
  expect(await restore(app, file)).toMatchObject({ players: 0, games: 1 });
  const { Bao, ...others } = await app.marks();
  expect([others, await app.readSettings()]).toMatchObject([FAMILY, { language: 'zh-CN' }]);
  expect(Bao).not.toEqual([]);
});

test('each player’s clash is theirs to choose', async () => {
  const file = await familyBackup();
  const app = await start();
  for (const name of ['Mei', '奶奶']) {
    await app.add(name);
    await app.play('classic', save(20, `other-${name}`));
  }
  expect((await app.preview(file)).players.map(({ clashes }) => clashes.length)).toEqual([0, 1, 1]);
  await restore(app, file, [{}, { classic: 'backup' }, {}]);
  expect(await app.marks()).toEqual({ ...FAMILY, 奶奶: [20, 3, 3] });
});

test('one that would make nine players is refused whole', async () => {
  const file = await familyBackup();
  const app = await start();
  for (const name of 'BCDEFG') await app.add(name);
  await expect(app.restore(file)).rejects.toMatchObject({ problem: 'too-many' });
  expect([await stored('media'), await stored('results'), (await databases()).length]).toEqual([[], [], 7]);
});

test.each([
  ['a record of nobody', (file) => ({ ...file, results: [{ ...file.results[0], player: 3 }] })],
  ['one player twice', (file) => ({ ...file, players: [...file.players, file.players[0]] })],
  ['no list of players', ({ players: _, ...file }) => file],
])('%s is damage', async (_name, edit) => {
  const file = edit(JSON.parse(await (await familyBackup()).text()));
  await expect((await start()).read(JSON.stringify(file))).rejects.toMatchObject({ problem: 'damaged' });
});

test('a restore that fails at any step says whether it changed anything, and a second finishes it', async () => {
  const file = await familyBackup();
  const problems = new Set();
  for (let nth = 1, killed = true; killed; nth++) {
    newDevice();
    const first = await start();
    let problem = 'none';
    killed = await killedAt(nth, () => first.restore(file).catch((error) => (problem = error.problem)));
    problems.add(problem);
    const app = await start();
    if (problem === 'refused') expect([await app.marks(), await app.pictures()]).toEqual([{ '': [] }, []]);
    for (const { database } of app.players.value.slice(1))
      expect(await stored('settings', database), 'nobody is listed without theirs').toHaveLength(1);
    await restore(app, file);
    expect([await app.marks(), app.names().length]).toEqual([FAMILY, 3]);
  }
  expect([...problems]).toEqual(['refused', 'partly', 'none']);
});
