import type { Page } from '@playwright/test';
import { board, openBoard } from '../e2e/support/link.ts';
import { clearedLevels, giveResults, solvedDays } from '../e2e/support/results.ts';
import type { Scene } from './scene.ts';

/** Opens a stage of Variety, as the player who has cleared the one before it. */
export async function openVariety(page: Page, stage: number) {
  const before = stage - 1;
  await giveResults(
    page,
    before > 0 ? [{ mode: 'animals', variant: `variety-${before}`, stage: before }] : [],
  );
  await page.goto('about:blank');
  await openBoard(page, '/animals');
  const rectangle = await board(page).getAttribute('data-board');
  await page.keyboard.press('p');
  await page.locator('dialog .choice button').nth(2).tap();
  await page.locator(`[data-board]:not([data-board="${rectangle}"])`).waitFor();
}

export const HOME_SCENES: Record<string, Scene> = {
  'home-returning': async (page) => {
    await page.clock.setFixedTime(new Date('2026-03-16T12:00Z'));
    await giveResults(page, [...clearedLevels(32), ...solvedDays('2026-03-14', '2026-03-15', '2026-03-16')]);
    await page.goto('about:blank');
    await page.goto('./#/');
    await page.locator('.hero-stars').waitFor();
    await page.locator('[data-state=solved]').waitFor();
  },
  'variety-shape': (page) => openVariety(page, 1),
  'variety-drift': (page) => openVariety(page, 12),
  'variety-pause': async (page) => {
    await openVariety(page, 9);
    await page.keyboard.press('p');
    await page.locator('dialog.pause').waitFor();
  },
  'variety-scores': async (page) => {
    await giveResults(page, [
      { mode: 'animals', variant: '12x7', stage: 1 },
      { mode: 'animals', variant: 'variety-1', stage: 1, date: 1.1e12 },
    ]);
    await page.goto('about:blank');
    await page.goto('./#/scores/animals');
    await page.locator('.entries').waitFor();
  },
};
