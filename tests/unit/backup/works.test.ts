import fc from 'fast-check';
import { expect, test } from 'vitest';
import { start } from '../players/family.ts';
import {
  fillUp,
  newDevice,
  plant,
  setClock,
  stored,
  texts,
  workRecord,
  writeText,
} from '../storage/device.ts';
import { everything } from './player.ts';

async function deviceWith(...records) {
  newDevice();
  const app = await start();
  for (const record of records) await plant('works', record.id, record);
  return app;
}

const backupOf = async (...records) => (await deviceWith(...records)).writeBackup();

async function expectNoChange(app, file) {
  const before = await everything();
  expect(await app.restore(file)).toMatchObject({ works: 0 });
  expect(await everything()).toEqual(before);
}

test('each player’s works move to a new device, even those that storage refused', async () => {
  const old = await deviceWith(workRecord('a', '苹果 "}]\\ 🐼'));
  await old.add('Mei');
  const full = fillUp('works');
  await writeText(old, 'a', 'Mei’s');
  const file = await old.writeBackup();
  full.mockRestore();

  const app = await deviceWith();
  expect(await app.preview(file)).toMatchObject({ works: 2 });
  expect(await app.restore(file)).toMatchObject({ works: 2 });
  await expectNoChange(app, file);
  expect(await stored('works')).toEqual([workRecord('a', '苹果 "}]\\ 🐼')]);
  await app.loadPlayers();
  await app.become('Mei');
  expect(await texts(app)).toEqual({ a: 'Mei’s' });
});

test('the same content changes nothing, whatever its date and the order of its keys', async () => {
  const file = await backupOf(workRecord('a', '', { work: { text: 'cat', size: 1 }, editedAt: 2000 }));
  const ours = workRecord('a', '', { work: { size: 1, text: 'cat' } });
  const app = await deviceWith(ours);
  expect(await app.restore(file)).toMatchObject({ works: 0 });
  expect(await stored('works')).toEqual([ours]);
});

test.each([
  [2000, 'theirs', 'ours'],
  [500, 'ours', 'theirs'],
  [Date.now() + 1e9, 'ours', 'theirs'],
])('where both were edited, the backup’s at %i, %s keeps the id', async (editedAt, later, earlier) => {
  const file = await backupOf(workRecord('a', 'theirs', { editedAt }));
  const app = await deviceWith(workRecord('a', 'ours'));
  expect(await app.restore(file)).toMatchObject({ works: 1 });
  const { a, ...copies } = await texts(app);
  expect([a, Object.entries(copies)]).toEqual([later, [[expect.stringMatching(/^a-[a-z\d]+$/), earlier]]]);
  await expectNoChange(app, file);
});

test('two devices that edit and restore in any order lose nothing', async () => {
  const edit = fc.record({ place: fc.nat(3), text: fc.constantFrom('p', 'q', 'r', 's') });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(edit, { maxLength: 3 }), { minLength: 2, maxLength: 5 }),
      async (turns) => {
        let now = 2000;
        const devices = [[workRecord('a', 'p')], [workRecord('a', 'p')]];
        for (const [turn, edits] of turns.entries()) {
          const theirs = devices[1 - (turn % 2)];
          const file = await backupOf(...theirs);
          const app = await deviceWith(...devices[turn % 2]);
          for (const { place, text } of edits) {
            setClock(++now);
            const ids = Object.keys(await texts(app));
            await writeText(app, ids[place % ids.length], text);
          }
          const wanted = [...Object.values(await texts(app)), ...theirs.map(({ work }) => work.text)];
          await app.restore(file);
          expect(new Set(Object.values(await texts(app)))).toEqual(new Set(wanted));
          await expectNoChange(app, file);
          devices[turn % 2] = await stored('works');
        }
      },
    ),
    { numRuns: 15, seed: 1 },
  );
}, 60_000);

test.each([{ version: 3 }, { format: 2 }])('a newer work here (%o) keeps its place', async (newer) => {
  const file = await backupOf(workRecord('a', 'theirs', { editedAt: 2000 }));
  const ours = workRecord('a', 'ours', newer);
  const app = await deviceWith(ours);
  await app.restore(file);
  expect([(await stored('works'))[0], Object.values(await texts(app))]).toEqual([ours, ['theirs']]);
  await expectNoChange(app, file);
});

test('a damaged work travels as damage, and one here makes way', async () => {
  const file = await backupOf(workRecord('a', 'cat'), { id: 'b' });
  const app = await deviceWith({ id: 'a' });
  await app.restore(file);
  expect(await texts(app)).toEqual({ a: 'cat' });
  expect((await stored('damaged')).map(({ key }) => key).sort()).toEqual(['a', 'b']);
});

test('a file may lack the list, but may not hold a work twice', async () => {
  const { works, ...rest } = JSON.parse(await (await backupOf(workRecord('a', 'cat'))).text());
  const app = await deviceWith();
  expect(await app.preview(JSON.stringify(rest))).toMatchObject({ works: 0 });
  const twice = JSON.stringify({ ...rest, works: [...works, ...works] });
  await expect(app.read(twice)).rejects.toMatchObject({ problem: 'damaged' });
});
