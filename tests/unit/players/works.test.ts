import { expect, test } from 'vitest';
import { fillUp, stored, texts, writeText } from '../storage/device.ts';
import { start } from './family.ts';

const notes = () => Object.keys(localStorage).filter((key) => key.includes(':work:'));
const undo = async (app) => app.undoRemoval((await app.listRemovals())[0]);

async function writeRefused(app, id, text) {
  const full = fillUp('works');
  await writeText(app, id, text);
  full.mockRestore();
}

test('works are each player’s own, and go and come back with them', async () => {
  const app = await start();
  await writeText(app, 'a', 'first');
  await app.add('Mei');
  expect(await texts(app)).toEqual({});
  await writeText(app, 'a', 'stored');
  await writeRefused(app, 'b', 'held');
  await app.removePlayer(app.named('Mei'), false);
  expect(await texts(app)).toEqual({ a: 'first' });
  await undo(app);
  await app.become('Mei');
  expect(await texts(app)).toEqual({ a: 'stored', b: 'held' });
});

test('removing a player at once forgets their notes', async () => {
  const app = await start();
  await app.add('Mei');
  await writeRefused(app, 'a', 'held');
  expect(notes()).toHaveLength(1);
  await app.removePlayer(app.named('Mei'), true);
  expect(notes()).toEqual([]);
});

test('after an erasure at once, no note, tab or Undo brings a work back', async () => {
  const [other, app] = [await start(), await start()];
  await writeText(app, 'a', 'deleted');
  const putBack = await app.removeWork('a', 'slot');
  await writeText(app, 'b', 'stored');
  await writeRefused(app, 'c', 'held');
  await app.eraseEverything(true);
  await putBack();
  void writeText(other, 'd', 'late');
  expect([notes(), await texts(app), await stored('works')]).toEqual([[], {}, []]);
});

test('undoing an erasure keeps a player who has only made a work since', async () => {
  const app = await start();
  await writeText(app, 'a', 'before');
  await app.eraseEverything(false);
  expect(await texts(app)).toEqual({});
  await writeText(app, 'b', 'since');
  await undo(app);
  expect([app.players.value.length, await texts(app)]).toEqual([2, { b: 'since' }]);
  await app.loadPlayers('lianlian');
  expect(await texts(app)).toEqual({ a: 'before' });
});

test('undoing an erasure joins the works of someone who was restored meanwhile', async () => {
  const app = await start();
  await writeText(app, 'a', 'backed up');
  const file = await app.writeBackup();
  await writeText(app, 'b', 'after the backup');
  await app.eraseEverything(false);
  await app.restore(file);
  await undo(app);
  expect([app.players.value.length, await texts(app)]).toEqual([
    1,
    { a: 'backed up', b: 'after the backup' },
  ]);
});
