import type { Page } from '@playwright/test';
import { race, startRace } from '../e2e/support/duel.ts';
import { board, openBoard, playPairs, tapCells, winningLine } from '../e2e/support/link.ts';
import { addPlayer, enter, solveBySwaps, switchTo, usePreset, visit } from '../e2e/support/players.ts';
import type { Scene } from './scene.ts';

async function gather(page: Page) {
  await addPlayer(page, '奶奶', 'comfort');
  await addPlayer(page, 'Bao', 'child');
  await addPlayer(page, 'Auntie Wolfeschlegelste');
}

async function scoreInClassic(page: Page, pairs: number) {
  await openBoard(page, '/classic');
  await playPairs(page, pairs);
  await page.keyboard.press('p');
  await page.locator('dialog.pause .actions button').first().tap();
  await page.locator('dialog .danger').tap();
  await page.locator('.name-field').waitFor();
}

async function editLast(page: Page) {
  await addPlayer(page, 'Mei');
  await page.locator('.players .quiet').last().tap();
}

const under =
  (preset: string, route: string, ready = '[data-board]', then?: Scene): Scene =>
  async (page) => {
    await usePreset(page, preset);
    await visit(page, route);
    await page.locator(ready).first().waitFor();
    await then?.(page);
  };

async function winGrowing(page: Page, boards: number) {
  for (let won = 1; won <= boards; won++) {
    await playPairs(page);
    await page.locator('.play-on').waitFor();
    if (won === boards) return;
    await page.locator('.play-on').tap();
    await board(page).locator('[data-cell]').first().waitFor();
  }
}

async function select(page: Page) {
  await tapCells(page, (await winningLine(page))[0][0]);
}

async function openDuel(page: Page) {
  await gather(page);
  await visit(page, '/duel');
  await page.locator('.choice').nth(1).locator('button').nth(1).tap();
}

export const FAMILY_SCENES: Record<string, Scene> = {
  'players-alone': async (page) => {
    await enter(page, '/players');
  },
  'players-family': gather,
  'players-add': async (page) => {
    await enter(page, '/players');
    await page.locator('footer .button').tap();
    await page.locator('dialog .main').tap();
    await page.locator('[role="alert"]').waitFor();
  },
  'players-edit': editLast,
  'players-remove': async (page) => {
    await editLast(page);
    await page.locator('.remove').tap();
  },
  'players-removed': async (page) => {
    await editLast(page);
    await page.locator('.remove').tap();
    await page.locator('dialog .danger').tap();
    await page.locator('.removed').waitFor();
  },
  'players-home': async (page) => {
    await addPlayer(page, 'Auntie Wolfeschlegelste');
    await page.locator('.player[aria-current]').tap();
    await page.locator('.home').waitFor();
  },
  'players-leaderboard': async (page) => {
    await addPlayer(page, 'Mei');
    await scoreInClassic(page, 5);
    await switchTo(page, /1/);
    await scoreInClassic(page, 2);
    await visit(page, '/scores/classic');
    await page.locator('.entries').waitFor();
  },
  'players-seats': openDuel,
  'players-duel': async (page) => {
    await openDuel(page);
    await page.locator('footer .main').tap();
    await startRace(page);
    await race(page, 'panda', 3);
  },
  'comfort-settings': (page) => usePreset(page, 'comfort'),
  'comfort-switches': async (page) => {
    await usePreset(page, 'standard');
    await page
      .locator('.explained')
      .first()
      .evaluate((list) => list.parentElement.scrollIntoView());
  },
  'comfort-home': under('comfort', '/', '.home'),
  'comfort-classic': under('comfort', '/classic', '[data-board]', async (page) => {
    await playPairs(page, 2);
    await select(page);
  }),
  'comfort-journey': under('comfort', '/journey/1'),
  'comfort-pause': under('comfort', '/classic', '[data-board]', (page) => page.keyboard.press('p')),
  'comfort-ending': under('comfort', '/classic', '[data-board]', async (page) => {
    await playPairs(page);
    await page.locator('.ending').waitFor();
  }),
  'comfort-loss': async (page) => {
    await addPlayer(page, 'Grandma', 'comfort');
    await scoreInClassic(page, 2);
  },
  'comfort-players': (page) => addPlayer(page, 'Grandma', 'comfort'),
  'child-home': under('child', '/', '.picture-card'),
  'child-gate': under('child', '/settings', '.gate'),
  'child-first': under('child', '/animals'),
  'child-grown': under('child', '/animals/food', '[data-board]', async (page) => {
    await winGrowing(page, 3);
    await page.locator('.play-on').tap();
    await board(page).locator('[data-cell]').first().waitFor();
  }),
  'child-won': under('child', '/animals/bay', '[data-board]', (page) => winGrowing(page, 2)),
  'child-swap': under('child', '/slide'),
  'child-swap-won': under('child', '/slide', '[data-board]', async (page) => {
    await solveBySwaps(page);
    await page.locator('.play-on').waitFor();
  }),
};
