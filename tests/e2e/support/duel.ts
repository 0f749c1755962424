import { expect, type Page } from '@playwright/test';
import { solve } from '../../../src/engine/link/index.ts';
import { parseBoard } from '../../../src/engine/link/rules.ts';
import type { Side } from '../../../src/modes/duel/terms.ts';

export const seat = (page: Page, side: Side) => page.locator(`.seat.${side}`);
export const grid = (page: Page, side: Side) => seat(page, side).locator('[data-board]');
export const boardOf = (page: Page, side: Side) => grid(page, side).getAttribute('data-board');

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
export async function lineOf(page: Page, side: Side): Promise<number[]> {
  const found = await solve(parseBoard(await boardOf(page, side)), 'none');
  if (found.verdict !== 'winnable') throw new Error(`The board is ${found.verdict}.`);
  return found.solution.flat();
}

/** Where on the screen each tap of a winning line falls. */
export async function tapsOf(page: Page, side: Side) {
  return grid(page, side).evaluate(
    (board, cells) =>
      cells.map((cell) => {
        const { x, y, width, height } = board.querySelector(`[data-place="${cell}"]`).getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    await lineOf(page, side),
  );
}

export async function race(page: Page, side: Side, pairs = Infinity) {
  for (const { x, y } of (await tapsOf(page, side)).slice(0, 2 * pairs)) await page.touchscreen.tap(x, y);
}
