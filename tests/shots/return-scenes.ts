import type { Page } from '@playwright/test';
import { race, sitDown, startRace } from '../e2e/support/duel.ts';
import { playPairs } from '../e2e/support/link.ts';
import { clearedLevels, giveResults, solvedDays } from '../e2e/support/results.ts';
import { JOURNEY_SCENES } from './journey-scenes.ts';
import type { Scene } from './scene.ts';

const DAYS = ['02', '03', '04', '10', '11', '12', '13', '14', '15'].map((day) => `2026-03-${day}`);

/** A player on Monday 16 March 2026, with a streak and some levels behind them. */
const regular =
  (route: string, ready: string): Scene =>
  async (page) => {
    await page.clock.setFixedTime(new Date(2026, 2, 16, 12));
    const late = { ...solvedDays('2026-03-06')[0], day: '2026-03-12' };
    const duels = ['8x6:fox', '8x6:panda', '8x6:fox'].map((variant, index) => ({
      mode: 'duel',
      variant,
      stage: 2 + (index % 2),
      ms: 41_000 + 9000 * index,
    }));
    const slides = solvedDays('2026-03-04', '2026-03-05').map((win) => ({ ...win, mode: 'daily-slide' }));
    const days = solvedDays(...DAYS).map((win, index) => ({
      ...win,
      ...(index === 6 && { ranked: false, hints: 2 }),
    }));
    await giveResults(page, [...clearedLevels(13), ...days, ...slides, late, ...duels]);
    await page.goto(`./#${route}`);
    await page.locator(ready).first().waitFor();
  };

async function clear(page: Page) {
  await playPairs(page);
  await page.locator('dialog').waitFor();
}

/** Journey, Daily and Duel. */
export const RETURN_SCENES: Record<string, Scene> = {
  'home-regular': regular('/', 'text=★'),
  ...JOURNEY_SCENES,
  'daily-link': regular('/daily', '[data-board]'),
  'daily-cleared': async (page) => {
    await regular('/daily', '[data-board]')(page);
    await clear(page);
  },
  'daily-earlier': regular('/daily/link/2026-03-09', '[data-board]'),
  'daily-earlier-win': regular('/daily/link/2026-03-10', 'dialog'),
  'daily-slide': regular('/daily/slide', '[data-board]'),
  'daily-calendar': regular('/daily/calendar', '.days'),
  'duel-setup': regular('/duel', '.choice'),
  'duel-ready': (page) => sitDown(page, 1, 'beside'),
  'duel-race': async (page) => {
    await sitDown(page, 1, 'facing');
    await startRace(page);
    await race(page, 'fox', 6);
    await race(page, 'panda', 3);
  },
  'duel-won': async (page) => {
    await sitDown(page, 0, 'beside');
    await startRace(page);
    await race(page, 'fox');
    await page.locator('.result').first().waitFor();
  },
  'scores-journey': regular('/scores/journey', '.entries'),
  'scores-daily': regular('/scores/daily', '.entries'),
  'scores-duel': regular('/scores/duel', '.entries'),
};
