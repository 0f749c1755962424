import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard, piecesToGap, play } from '../../../src/engine/slide/rules.ts';
import { METHOD } from '../../../src/pages/help/slide-method.ts';
import { boardAlone, withThumbnail } from '../../../src/slide/screen/layout.ts';

test('every layout keeps the picture’s shape, inside the room and clear of what is beside it', () => {
  const side = fc.integer({ min: 200, max: 2000 });
  const aspects = fc.double({ min: 0.5, max: 2, noNaN: true });
  const property = fc.property(side, side, aspects, (width, height, aspect) => {
    for (const arrange of [boardAlone, withThumbnail]) {
      const layout = arrange({ width, height }, aspect);
      const { board, thumbnail: aside } = layout;
      expect(board.width / board.height).toBeCloseTo(aspect);
      for (const box of Object.values(layout)) {
        expect(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
        ).toBeGreaterThan(8);
      }
      if (!aside) continue;
      const between = (a, b) => Math.max(b.x - a.x - a.width, b.y - a.y - a.height);
      expect(Math.max(between(board, aside), between(aside, board))).toBeGreaterThan(8);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the thumbnail never costs a phone, or a tablet on its side, any of its board', () => {
  for (const [width, height, aspect, fits] of [
    [390, 670, 1, true],
    [390, 670, 3 / 4, true],
    [320, 340, 1, false],
    [848, 768, 1, false],
    [848, 768, 3 / 4, true],
  ] as const) {
    const { board, thumbnail } = withThumbnail({ width, height }, aspect);
    expect(board.width).toBeCloseTo(boardAlone({ width, height }, aspect).board.width);
    expect(thumbnail !== undefined).toBe(fits);
  }
});

test.each(METHOD)(
  'the arrows of Help’s step "$id" bring its pieces home',
  ({ board, done, focus, moves }) => {
    let position = parseBoard(board);
    for (const piece of moves) {
      expect(piecesToGap(position, piece)).toEqual([piece]);
      position = play(position, piece);
    }
    for (const piece of [...done, ...focus]) expect(position.cells[piece - 1]).toBe(piece);
  },
);
