import type { Page } from '@playwright/test';
import { playPairs, tapCells, winningLine } from '../e2e/support/link.ts';
import { lowerChicks, miss, openStop, rushOn } from '../e2e/support/stops.ts';
import type { Scene } from './scene.ts';

const at =
  (id: string, play?: (page: Page) => Promise<unknown>, ready?: string): Scene =>
  async (page) => {
    await openStop(page, id);
    await play?.(page);
    if (ready) await page.locator(ready).waitFor();
  };

async function missAndWin(page: Page) {
  await miss(page);
  await playPairs(page);
}

/** The Journey's side stops. */
export const STOP_SCENES: Record<string, Scene> = {
  'stop-rescue': at('meadow-rescue'),
  'stop-rescue-largest': at('castle-rescue', (page) => lowerChicks(page, 3)),
  'stop-rescue-pause': at('wood-rescue', (page) => page.keyboard.press('p'), 'dialog.pause'),
  'stop-rescue-won': at('wood-rescue', lowerChicks, '.stop-prize'),
  'stop-memory': at('peaks-memory', async (page) => {
    await playPairs(page, 1);
    await tapCells(page, (await winningLine(page))[0][0]);
  }),
  'stop-memory-won': at('meadow-memory', missAndWin, '.stop-prize'),
  'stop-rush': at('hill-rush', async (page) => {
    await rushOn(page);
    await playPairs(page, 1);
  }),
  'stop-rush-won': at(
    'garden-rush',
    async (page) => {
      await rushOn(page);
      await rushOn(page);
      await playPairs(page);
    },
    '.stop-prize',
  ),
};
