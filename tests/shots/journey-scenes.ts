import type { Page } from '@playwright/test';
import { openBoard, playPairs, tapCells, winningLine } from '../e2e/support/link.ts';
import { clearedLevels, giveResults } from '../e2e/support/results.ts';
import type { Scene } from './scene.ts';

/** A player with so many levels behind them. */
const after =
  (levels: number, route: string, ready = '[data-board]'): Scene =>
  async (page) => {
    await giveResults(page, clearedLevels(levels));
    await page.goto(`./#${route}`);
    await page.locator(ready).first().waitFor();
  };

async function clear(page: Page) {
  await playPairs(page);
  await page.locator('dialog .chapter-picture img[src]').waitFor();
}

export const JOURNEY_SCENES: Record<string, Scene> = {
  'journey-map': after(17, '/journey', '.level'),
  'journey-lesson': (page) => openBoard(page, '/journey/1'),
  'journey-level': async (page) => {
    await after(13, '/journey/14')(page);
    await playPairs(page, 3);
    await tapCells(page, (await winningLine(page))[0][0]);
  },
  'journey-bonus': after(84, '/journey/85'),
  'journey-stuck': async (page) => {
    await page.clock.install();
    await after(7, '/journey/8')(page);
    await playPairs(page, 1);
    await page.clock.fastForward(14_000);
    await page.locator('.tool .pointer').waitFor();
  },
  'journey-pause': async (page) => {
    await after(13, '/journey/14')(page);
    await page.keyboard.press('p');
    await page.locator('dialog .goals').waitFor();
  },
  'journey-cleared': async (page) => {
    await after(7, '/journey/8')(page);
    await page.keyboard.press('h');
    await page.locator('.hinted').first().waitFor();
    await clear(page);
  },
  'journey-first-piece': async (page) => {
    await openBoard(page, '/journey/1');
    await clear(page);
  },
  'journey-whole-picture': async (page) => {
    await after(11, '/journey/12')(page);
    await clear(page);
  },
  'journey-time-up': async (page) => {
    await page.clock.install();
    await after(84, '/journey/85')(page);
    await playPairs(page, 4);
    await page.clock.fastForward(3_600_000);
    await page.locator('dialog.ending').waitFor();
  },
  'journey-album': after(31, '/journey/album', '.postcard img[src]'),
  'journey-album-picture': async (page) => {
    await after(31, '/journey/album', 'button.postcard img[src]')(page);
    await page.locator('button.postcard').first().tap();
    await page.locator('dialog').waitFor();
  },
  'journey-locked': after(13, '/journey/40', '.problem'),
};
