// Two copies of one run, in the games' real formats.
import { expect, test } from 'vitest';
import { newSave } from '../../../src/link/save.ts';
import { makeStage } from '../../../src/link/stage.ts';
import { newRound } from '../../../src/modes/duel/save.ts';
import { newDevice, openTab, save, stored } from '../storage/device.ts';

async function openApp(slot) {
  const app = { ...(await openTab()), ...(await import('../../../src/pages/settings/backup.ts')) };
  const format = await app.formatOf(slot);
  const play = async (game, run) => (await app.openSlot(slot, format)).write({ ...save(1, run), game });
  return { ...app, play };
}

async function restore(slot, onDevice, inBackup, runOfBackup = 'run') {
  const old = await openApp(slot);
  await old.play(inBackup, runOfBackup);
  const file = await old.makeBackup();
  newDevice();
  const app = await openApp(slot);
  await app.play(onDevice, 'run');
  const backup = await app.openBackup(file);
  const [{ clashes }] = (await app.preview(backup)).players;
  await app.restore(backup);
  expect(await app.restore(backup)).toMatchObject({ games: 0, displaced: 0 });
  const [{ game }] = await stored('saves');
  return { asked: clashes.length > 0, game, aside: (await app.readAside()).map(({ record }) => record.game) };
}

const stage = (number = 1, moves = 0) =>
  makeStage({
    variant: 'easy',
    board: 'AABBCCDD',
    number,
    earlier: { score: 0, ms: 0, moves, hints: 0, shuffles: 0 },
  });

const link = (cells, { on = stage(), undos = 0 } = {}) => ({
  ...newSave(on, { hints: 0, shuffles: 0, undos }),
  events: cells.map((cell) => ({ type: 'clear', at: 1, move: [cell, cell + 1] })),
});

const slide = (pieces, undos = 0) => ({
  puzzle: { board: '1,2,3/0,5,6/4,7,8', variant: '3x3', ranked: true },
  events: pieces.map((piece) => `${piece}@1 `).join(''),
  undone: '',
  ms: 9,
  help: { hints: 0, undos },
  watched: false,
});

const duel = (cells, earlier = []) => ({
  ...newRound(stage(), earlier),
  games: { fox: link(cells), panda: link([]) },
});

test.each([
  ['Link, played on', 'classic', link([0]), link([0, 2]), {}],
  ['Link, on its next board', 'classic', link([0, 2, 4]), link([6], { on: stage(2, 4) }), {}],
  ['Link, undone and done again', 'animals', link([0]), link([0], { undos: 1 }), {}],
  ['Link, by another way', 'classic', link([4]), link([0, 2]), { aside: true }],
  ['Slide, played on', 'slide', slide([1]), slide([1, 2]), {}],
  ['Slide, by another way', 'slide', slide([4, 7]), slide([1, 2, 3, 6]), { aside: true }],
  ['Slide, after an undo', 'slide', slide([1, 2, 3]), slide([1, 2], 1), { aside: true, asked: true }],
  ['Duel, in its next round', 'duel', duel([0, 2, 4]), duel([0], [{ winner: 'fox', ms: 1 }]), {}],
])(
  '%s: the later copy stays, on whichever side it is',
  async (_, slot, earlier, later, { aside, asked = false }) => {
    const expected = { asked, game: later, aside: aside ? [earlier] : [] };
    expect(await restore(slot, earlier, later)).toEqual(expected);
    newDevice();
    expect(await restore(slot, later, earlier)).toEqual(expected);
  },
);

test.each(['daily-link-2026-03-16', 'challenge-link-x'])(
  '%s keeps its help, whichever try takes the slot',
  async (slot) => {
    const hinted = { ...link([]), help: { hints: 2, shuffles: 0, undos: 0 } };
    const expected = { ...link([0]), help: hinted.help };
    expect((await restore(slot, hinted, link([0]), 'another')).game).toEqual(expected);
    newDevice();
    expect((await restore(slot, link([0]), hinted, 'another')).game).toEqual(expected);
  },
);

test('a board that is dealt anew inherits no help', async () => {
  const hinted = { ...link([]), help: { hints: 2, shuffles: 0, undos: 0 } };
  expect((await restore('classic', hinted, link([0]), 'another')).game).toEqual(link([0]));
});

test('on a fixed board, undos that were handed on are no progress', async () => {
  const kept = await restore('daily-link-2026-03-16', link([0], { undos: 2 }), link([0, 2]));
  expect(kept).toEqual({ asked: false, game: link([0, 2], { undos: 2 }), aside: [] });
});
