// These go by place and not by words, so that they hold in any language.
import { expect, type Page } from '@playwright/test';
import { board, readBoard, tile } from './link.ts';

const PRESETS = ['standard', 'comfort', 'child'];

export const presetButton = (page: Page, preset: string) =>
  page.locator('.presets button').nth(PRESETS.indexOf(preset));

/** Goes to a screen from Home, as a player does, so that it opens afresh. */
export async function visit(page: Page, route: string) {
  await page.goto('./#/');
  await page.locator('.player-chip').waitFor();
  await page.goto(`./#${route}`);
}

export async function answerGate(page: Page) {
  const [a, b] = (await page.locator('.gate label').innerText()).match(/\d/g).map(Number);
  await page.locator('.gate input').fill(String(a * b));
  await page.locator('.gate button').tap();
}

/** A page for adults, through the gate where there is one. */
export async function enter(page: Page, route: '/players' | '/settings') {
  await visit(page, route);
  await page.locator('.gate, .players, .presets').first().waitFor();
  if (await page.locator('.gate').isVisible()) await answerGate(page);
  await page.locator('.players, .presets').waitFor();
}

/** They become the current player, and the list stays on screen unless they are a child. */
export async function addPlayer(page: Page, name: string, preset = 'standard') {
  await enter(page, '/players');
  await page.locator('footer .button').tap();
  await page.locator('dialog input[type=text]').fill(name);
  await presetButton(page, preset).tap();
  await page.locator('dialog .main').tap();
  await expect(
    page.locator(preset === 'child' ? '.picture-home .player-chip' : '.player[aria-current]'),
  ).toHaveText(name);
}

export async function switchTo(page: Page, name: string | RegExp) {
  await enter(page, '/players');
  await page.locator('.player', { hasText: name }).tap();
  await expect(page.locator('.player-chip')).toHaveText(name);
}

/** For the current player. */
export async function usePreset(page: Page, preset: string) {
  await enter(page, '/settings');
  await presetButton(page, preset).tap();
  await expect(presetButton(page, preset)).toHaveAttribute('aria-pressed', 'true');
}

export async function solveBySwaps(page: Page) {
  await board(page).waitFor();
  const pieces = (await readBoard(page)).split(/[,/]/).map(Number);
  for (const cell of pieces.keys()) {
    const from = pieces.indexOf(cell + 1);
    if (from === cell) continue;
    await tile(page, from).tap();
    await tile(page, cell).tap();
    [pieces[from], pieces[cell]] = [pieces[cell], pieces[from]];
  }
}
