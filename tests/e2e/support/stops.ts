import { expect, type Page } from '@playwright/test';
import { listMoves, parseBoard } from '../../../src/engine/link/index.ts';
import { hinting } from '../../../src/engine/link/rescue.ts';
import { drain } from '../../../src/engine/search.ts';
import { STOPS } from '../../../src/modes/journey/stops/list.ts';
import { board, openBoard, readBoard, tapCells, winningLine } from './link.ts';
import { clearedLevels, giveResults } from './results.ts';

/** As a player who has just opened it. */
export async function openStop(page: Page, id: string) {
  await giveResults(page, clearedLevels(STOPS.find((stop) => stop.id === id).after));
  await openBoard(page, `/journey/${id}`);
}

/** Plays a Rescue's winning line by touch: all of it, or its first few pairs. */
export async function lowerChicks(page: Page, pairs = Infinity) {
  const hint = drain(hinting(parseBoard(await readBoard(page)), 'down'));
  if (hint.verdict !== 'winnable') throw new Error(`The Rescue is ${hint.verdict}.`);
  for (const move of hint.solution.slice(0, pairs)) await tapCells(page, ...move);
}

/** Turns up two tiles that are no twins, and gives their cells. */
export async function miss(page: Page): Promise<number[]> {
  const [[first], [second]] = listMoves(parseBoard(await readBoard(page)));
  await tapCells(page, first, second);
  return [first, second];
}

/** Clears a board of a Rush whose tiles do not drift, and waits for the next. */
export async function rushOn(page: Page) {
  const standing = page.locator('.status-name span');
  const before = await standing.textContent();
  await tapCells(page, ...(await winningLine(page)).flat());
  await expect(standing).not.toHaveText(before);
  await expect(board(page)).toHaveAttribute('data-board', /[A-Z]/);
}
