import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBoard as formatLink } from '../../../src/engine/link/index.ts';
import { formatBoard as formatSlide } from '../../../src/engine/slide/index.ts';
import { historyOf as linkHistory } from '../../../src/link/save.ts';
import { historyOf as slideHistory } from '../../../src/slide/save.ts';
import { openTab, plant, stored } from '../storage/device.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/played-${name}.txt`, import.meta.url), 'utf8');
const linesOf = (name) => fixture(name).trim().split('\n');
/** The backup's version, and those of any saves that have moved on since it was first written. */
const VERSIONS = ['v1', 'v1-slide2'];

const openApp = async () => ({
  ...(await openTab()),
  ...(await import('../../../src/pages/settings/backup.ts')),
});

function boardOf(game) {
  if (game.puzzle) return formatSlide(slideHistory(game).state.value.board);
  return formatLink(linkHistory(game.games?.panda ?? game).state.value.board);
}

async function expectEveryGame(app, version) {
  const boards = linesOf(`boards-${version}`).map((line) => line.split(' '));
  expect((await app.listSaves()).map(({ slot }) => slot).sort()).toEqual(boards.map(([slot]) => slot).sort());
  for (const [slot, board] of boards) {
    const { saved } = await app.openSlot(slot, await app.formatOf(slot));
    expect(boardOf(saved.game), slot).toBe(board);
  }
  expect(await app.topResults('classic', 9)).toMatchObject([{ name: '小明', score: 10 }]);
  expect(await stored('damaged')).toEqual([]);
}

test.each(VERSIONS)('a %s database resumes every mode at the board that was on screen', async (version) => {
  const app = await openApp();
  await app.connect();
  for (const line of linesOf(`database-${version}`)) await plant(...JSON.parse(line));
  await expectEveryGame(app, version);
});

test.each(VERSIONS)('so does a %s backup', async (version) => {
  const app = await openApp();
  await app.restore(await app.openBackup(new Blob([fixture(`backup-${version}`)])));
  await expectEveryGame(app, version);
});

test('each save passes the check of its own game alone, unless it is from a newer release', async () => {
  const { checkSave, formatOf } = await openApp();
  const { saves } = JSON.parse(fixture('backup-v1'));
  for (const { slot, version } of saves) {
    for (const other of saves) {
      expect(await checkSave(slot, version, other.game), slot).toBe(
        (await formatOf(slot)) === (await formatOf(other.slot)),
      );
    }
    expect(await checkSave(slot, (await formatOf(slot)).version + 1, 'unknown')).toBe(true);
  }
});
