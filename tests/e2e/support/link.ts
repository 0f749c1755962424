import { expect, type Locator, type Page } from '@playwright/test';
import { listMoves, play, solve } from '../../../src/engine/link/index.ts';
import { countTiles, type Drift, type Move, parseBoard } from '../../../src/engine/link/rules.ts';

export const board = (page: Page) => page.locator('[data-board]');
export const tile = (page: Page, cell: number) => page.locator(`[data-cell="${cell}"]`);
/** As the public contract finds a button: by how its name begins. */
export const button = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}`) });

export async function readBoard(page: Page): Promise<string> {
  return (await board(page).getAttribute('data-board')) ?? '';
}

export async function expectBoard(page: Page, notation: string) {
  await expect(board(page)).toHaveAttribute('data-board', notation);
}

/** Opens a route that goes straight to a board, and waits for the board. */
export async function openBoard(page: Page, route: string) {
  await page.goto(`./#${route}`);
  await board(page).waitFor();
}

/** A touch by coordinates must wait for the moment in which it could be half of a double tap. */
export const shieldGone = (page: Page) => page.locator('.shield').first().waitFor({ state: 'detached' });

/** Waits until a thing has stopped moving, so that its place can be read. */
export const atRest = (thing: Locator) =>
  thing.evaluate((node) => Promise.allSettled(node.getAnimations().map(({ finished }) => finished)));

/** The middles of some cells, once no tile is gliding. */
export async function centresOf(page: Page, cells: readonly number[]) {
  await shieldGone(page);
  return page.evaluate(async (wanted) => {
    const glides = document.getAnimations().filter(({ id }) => id === 'glide');
    await Promise.allSettled(glides.map(({ finished }) => finished));
    return wanted.map((cell) => {
      const { x, y, width, height } = document
        .querySelector(`[data-place="${cell}"]`)
        .getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }, cells);
}

/** Touches the cells one after another, with no pause and no check between them. */
export async function tapCells(page: Page, ...cells: number[]) {
  const centres = await centresOf(page, cells);
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  // All are sent before any is answered, which is faster than any thumb.
  await Promise.all(centres.flatMap((centre) => [touch('touchStart', [centre]), touch('touchEnd', [])]));
  await session.detach();
}

export async function winningLine(page: Page, drift: Drift = 'none'): Promise<Move[]> {
  const notation = await readBoard(page);
  const position = parseBoard(notation);
  const found = await solve(position, drift);
  if (found.verdict === 'winnable') return found.solution;
  // Now and then the bounded search cannot decide a random deal, and can once a move has been made.
  for (const move of found.verdict === 'unknown' ? listMoves(position) : []) {
    const rest = await solve(play(position, move, drift), drift);
    if (rest.verdict === 'winnable') return [move, ...rest.solution];
  }
  throw new Error(`${notation} is ${found.verdict} under ${drift}.`);
}

/** Clears pairs of a winning line by touch: all of them, or the first few. */
export async function playPairs(page: Page, count = Infinity, drift: Drift = 'none') {
  const line = await winningLine(page, drift);
  const played = line.slice(0, count);
  if (drift === 'none') await tapCells(page, ...played.flat());
  else for (const move of played) await tapCells(page, ...move);
  await expect.poll(() => pairsLeft(page)).toBe(line.length - played.length);
}

export async function pairsLeft(page: Page): Promise<number> {
  return countTiles(parseBoard(await readBoard(page))) / 2;
}

/** Taps a button of a dialog that ignores the first moments' taps, once it takes them. */
export async function answer(page: Page, name: string) {
  await page
    .locator('dialog')
    .last()
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .tap();
}

/** Presses one of an ending's quieter buttons that waits behind More. */
export async function answerFromMore(page: Page, name: string) {
  await answer(page, 'More');
  await answer(page, name);
}
