import { inflateRawSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { isSolved, parseBoard, play, solve } from '../../../src/engine/slide/index.ts';
import { type PaintingId, paintingPath } from '../../../src/ui/art-names.ts';
import { answer, board, button, readBoard, shieldGone } from './link.ts';

export const readPosition = async (page: Page) => parseBoard(await readBoard(page));
export const moveCount = (page: Page) => page.locator('.status-figure b');
export const ending = (page: Page) => page.locator('dialog.ending');
export const fileInput = (page: Page) => page.locator('input[type="file"]');

export async function expectSize(page: Page, rows: number, columns: number) {
  await expect.poll(() => readPosition(page)).toMatchObject({ rows, columns });
}

/** Gives the middle of any cell, whatever is gliding over it. */
export async function cellFinder(page: Page) {
  await shieldGone(page);
  const { rows, columns } = await readPosition(page);
  const box = await board(page).boundingBox();
  const [width, height] = [box.width / columns, box.height / rows];
  return (cell: number) => ({
    x: box.x + ((cell % columns) + 0.5) * width,
    y: box.y + (Math.floor(cell / columns) + 0.5) * height,
  });
}

/** Touches the pieces one after another, with no pause and no check between them. */
export async function tapPieces(page: Page, ...pieces: number[]) {
  const middleOf = await cellFinder(page);
  let position = await readPosition(page);
  for (const piece of pieces) {
    const { x, y } = middleOf(position.cells.indexOf(piece));
    await page.touchscreen.tap(x, y);
    position = play(position, piece);
  }
}

/** Plays the first moves of a solution by touch. */
export async function playMoves(page: Page, count: number) {
  const { moves } = solve(await readPosition(page));
  await tapPieces(page, ...moves.slice(0, count));
  return moves;
}

/** The ending waits for the last piece's moment. */
export async function endingShown(page: Page) {
  await ending(page).evaluate((dialog) =>
    Promise.all(dialog.getAnimations().map(({ finished }) => finished)),
  );
}

/** Solves the puzzle by touch, and gives the number of moves. */
export async function solveByTouch(page: Page) {
  const moves = await playMoves(page, Infinity);
  await expect.poll(async () => isSolved(await readPosition(page))).toBe(true);
  await endingShown(page);
  return moves.length;
}

/** Deals one of the size menu's puzzles, such as `4×4`. */
export async function chooseSize(page: Page, size: string) {
  await button(page, 'Size').tap();
  await answer(page, size);
}

/** Show me is offered with a hint. */
export async function showMe(page: Page) {
  await button(page, 'Hint').tap();
  await button(page, 'Show me').tap();
}

/** One of the app's paintings, as an SVG file. */
export async function readPainting(page: Page, id: PaintingId) {
  return inflateRawSync(await (await page.request.get(paintingPath(id))).body());
}

/** A picture drawn by the browser: red, green, blue and yellow quarters, in reading order. */
export async function drawPicture(page: Page, width: number, height: number, type = 'image/png') {
  const base64 = await page.evaluate(
    async (spec) => {
      const canvas = new OffscreenCanvas(spec.width, spec.height);
      const context = canvas.getContext('2d');
      context.scale(spec.width / 2, spec.height / 2);
      for (const [quarter, colour] of ['#f00', '#0f0', '#00f', '#ff0'].entries()) {
        context.fillStyle = colour;
        context.fillRect(quarter % 2, Math.floor(quarter / 2), 1, 1);
      }
      const reader = new FileReader();
      reader.readAsDataURL(await canvas.convertToBlob({ type: spec.type }));
      await new Promise((resolve) => reader.addEventListener('load', resolve));
      return String(reader.result).split(',')[1];
    },
    { width, height, type },
  );
  return Buffer.from(base64, 'base64');
}

/** Hands a file to the open chooser. */
export function offer(page: Page, buffer: Buffer, name = 'photo.png', mimeType = 'image/png') {
  return fileInput(page).setInputFiles({ name, mimeType, buffer });
}
