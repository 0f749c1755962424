import type { Page } from '@playwright/test';
import type { Challenge } from '../../../src/modes/challenge/challenge.ts';
import { writeCode } from '../../../src/modes/challenge/code.ts';
import { board } from './link.ts';

export const routeOf = (challenge: Challenge) => `/challenge?d=${writeCode(challenge)}`;

/** Follows a friend's link as far as the greeting. */
export async function openChallenge(page: Page, challenge: Challenge) {
  await page.goto(`./#${routeOf(challenge)}`);
  await page.locator('dialog.greeting').waitFor();
  await board(page).waitFor({ state: 'attached' });
}

export async function accept(page: Page) {
  await page.locator('dialog.greeting .main').tap();
  await board(page).waitFor();
}

/** Opens the replay from the greeting. */
export async function watch(page: Page) {
  await page.locator('dialog.greeting .actions button').first().tap();
  await page.locator('dialog.theatre [data-board]').waitFor();
}
