import { expect, type Page } from '@playwright/test';
import { solve } from '../../../src/engine/link/index.ts';
import { parseBoard } from '../../../src/engine/link/rules.ts';
import type { Player } from '../../../src/modes/duel/terms.ts';

export const seat = (page: Page, player: Player) => page.locator(`.seat.${player}`);
export const grid = (page: Page, player: Player) => seat(page, player).locator('[data-board]');
export const boardOf = (page: Page, player: Player) => grid(page, player).getAttribute('data-board');

/** From the set-up to the first Ready. The choices are by their place, which holds in any language. */
export async function sitDown(page: Page, size: 0 | 1 | 2, seating: 'facing' | 'beside') {
  await page.goto('./#/duel');
  for (const [group, option] of [size, seating === 'facing' ? 0 : 1].entries()) {
    const button = page.locator('.choice').nth(group).locator('button').nth(option);
    await button.tap();
    await expect(button).toHaveAttribute('aria-pressed', 'true');
  }
  await page.locator('footer .main').tap();
  await page.locator('.card').first().waitFor();
}

export async function startRace(page: Page) {
  await seat(page, 'fox').locator('.card button').tap();
  await expect(seat(page, 'fox').locator('.card button')).toHaveAttribute('aria-pressed', 'true');
  await seat(page, 'panda').locator('.card button').tap();
  await grid(page, 'fox').waitFor();
}

/** The cells of a winning line, in the order that they are to be tapped. */
export async function lineOf(page: Page, player: Player): Promise<number[]> {
  const found = await solve(parseBoard(await boardOf(page, player)), 'none');
  if (found.verdict !== 'winnable') throw new Error(`The board is ${found.verdict}.`);
  return found.solution.flat();
}

/** Where on the screen each tap of a winning line falls. */
export async function tapsOf(page: Page, player: Player) {
  return grid(page, player).evaluate(
    (board, cells) =>
      cells.map((cell) => {
        const { x, y, width, height } = board.querySelector(`[data-place="${cell}"]`).getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    await lineOf(page, player),
  );
}

export async function race(page: Page, player: Player, pairs = Infinity) {
  for (const { x, y } of (await tapsOf(page, player)).slice(0, 2 * pairs)) await page.touchscreen.tap(x, y);
}
