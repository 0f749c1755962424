import { describe, expect, test } from 'vitest';
import {
  type Board,
  countTiles,
  DealError,
  DRIFTS,
  deal,
  dealing,
  faceOf,
  formatBoard,
  isTile,
  listMoves,
  makeLayout,
  parseBoard,
  reshuffle,
  SHAPES,
  ShuffleError,
  STONE,
  STONE_AMOUNTS,
  solving,
} from '../../../src/engine/link/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { drain } from '../../../src/engine/search.ts';
import { isWinnable } from './oracle.ts';
import { pickDrift, rectangle, scatter, smallBoard, wander, wins } from './support.ts';

/** Where the tiles, ice and stones are. */
const outline = (board: Board): string => formatBoard(board).replace(/[a-z]/gi, 'A');
const facesOf = (board: Board): number[] => board.cells.filter(isTile).map(faceOf).sort();
const stonesOf = (board: Board): boolean[] => board.cells.map((value) => value === STONE);

describe('a deal', () => {
  test.each(DRIFTS)('wins under %s, and is as hard to open as a random one', (drift) => {
    const random = createRandom(8);
    let [dealt, chance] = [0, 0];
    for (let seed = 0; seed < 30; seed++) {
      const { board, solution } = deal({ layout: rectangle(12, 7), faces: 21, drift, seed });
      if (seed < 5) expect(wins(board, solution, drift)).toBe(true);
      dealt += listMoves(board).length;
      chance += listMoves(scatter(random, 12, 7, 21)).length;
    }
    expect(dealt / chance).toBeGreaterThan(0.6);
    expect(dealt / chance).toBeLessThan(1.4);
  });

  test.each([
    [30, 16, 'inward'],
    [16, 30, 'shear-y'],
    [30, 1, 'left'],
    [1, 2, 'down'],
  ] as const)('wins at %i×%i under %s', (columns, rows, drift) => {
    const { board, solution } = deal({ layout: rectangle(columns, rows), faces: 52, drift, seed: -1 });
    expect(wins(board, solution, drift)).toBe(true);
  });

  test.each([1, 7, 15, 52])('spreads its pairs evenly over %i faces', (faces) => {
    const { cells } = deal({ layout: rectangle(16, 9), faces, drift: 'none', seed: 1 }).board;
    const pairs = Array.from(
      { length: faces },
      (_, face) => cells.filter((value) => value === face).length / 2,
    );
    expect(pairs.reduce((sum, count) => sum + count)).toBe(72);
    expect(Math.max(...pairs) - Math.min(...pairs)).toBeLessThanOrEqual(1);
  });

  test('keeps the stones and ice of a layout that can be cleared at all', () => {
    const random = createRandom(9);
    for (let seed = 0; seed < 500; seed++) {
      const layout = parseBoard(outline(smallBoard(random, 16)));
      const drift = pickDrift(random);
      if (!isWinnable(layout, drift)) continue;
      const { board, solution } = deal({ layout, faces: 4, drift, seed });
      expect([outline(board), wins(board, solution, drift)]).toEqual([outline(layout), true]);
    }
  });

  test('depends on its seed alone, even when other work runs in its pauses', () => {
    const spec = { layout: rectangle(30, 16), faces: 52, drift: 'down', seed: 5 } as const;
    const search = dealing(spec);
    let step = search.next();
    expect(step.done).toBe(false);
    for (; !step.done; step = search.next()) drain(solving(parseBoard('ABCA/CDDB'), 'up'));
    expect(step.value).toEqual(deal(spec));
    expect(deal({ ...spec, seed: 6 }).board).not.toEqual(step.value.board);
  });

  test.each([
    ['AAA', 2, /odd number of tiles/],
    ['AA', 0, /from 1 to 52, not 0/],
    ['AA', 53, /from 1 to 52, not 53/],
    ['AA', 1.5, /whole number/],
    ['A--/-A-/---', 1, /shut some tiles in/],
    ['A*A*', 1, /shut some tiles in/],
  ])('of %s with %d faces is a named error', (text, faces, cause) => {
    const attempt = () => deal({ layout: parseBoard(text), faces, drift: 'none', seed: 1 });
    expect(attempt).toThrow(DealError);
    expect(attempt).toThrow(cause);
  });
});

describe('a Free play layout', () => {
  test.each(SHAPES)('of shape %s deals with any stones under any drift', (shape) => {
    const random = createRandom(SHAPES.indexOf(shape));
    for (const stones of STONE_AMOUNTS) {
      for (const drift of DRIFTS) {
        const sizes = [
          [6, 4],
          [2 + random(11), 1 + random(10)],
        ];
        if (random(40) === 0) sizes.push(random(2) ? [30, 16] : [16, 30]);
        for (const [columns, rows] of sizes) {
          const spec = { columns, rows, shape, stones, drift, seed: random(1e9) };
          const layout = makeLayout(spec);
          const { board, solution } = deal({ layout, faces: 12, drift, seed: random(1e9) });
          expect(solution.length > 0 && wins(board, solution, drift), JSON.stringify(spec)).toBe(true);
        }
      }
    }
  });

  test('has more stones the more are asked for', () => {
    const [none, few, many] = STONE_AMOUNTS.map((stones) => {
      const layout = makeLayout({ columns: 12, rows: 8, shape: 'full', stones, drift: 'down', seed: 1 });
      return stonesOf(layout).filter(Boolean).length;
    });
    expect([none, few > none, many > few]).toEqual([0, true, true]);
  });

  test.each([
    [1, 1],
    [0, 4],
    [31, 2],
    [22, 22],
    [2.5, 4],
  ])('of %d×%d is a named error', (columns, rows) => {
    expect(() =>
      makeLayout({ columns, rows, shape: 'full', stones: 'none', drift: 'none', seed: 1 }),
    ).toThrow(DealError);
  });
});

describe('a shuffle', () => {
  test.each(DRIFTS)('of a played board only exchanges faces, and wins under %s', (drift) => {
    const random = createRandom(10);
    for (let seed = 0; seed < 6; seed++) {
      const before = wander(scatter(random, 10, 9, 15), drift, random(44), random);
      const { board, solution } = reshuffle(before, drift, seed);
      expect([outline(board), facesOf(board)]).toEqual([outline(before), facesOf(before)]);
      expect(wins(board, solution, drift)).toBe(true);
    }
  });

  test('always revives AB/BA', () => {
    for (let seed = 0; seed < 100; seed++) {
      expect(isWinnable(reshuffle(parseBoard('AB/BA'), 'none', seed).board, 'none')).toBe(true);
    }
  });

  test('thaws or moves tiles only where no exchange of faces could win', () => {
    const random = createRandom(11);
    const changes = new Set<string>();
    for (let seed = 0; seed < 120; seed++) {
      const before = scatter(random, 4, 4, 3, { empty: 25, stones: 25, ice: 20 });
      const drift = pickDrift(random);
      if (countTiles(before) === 0 || !formatBoard(before).includes('.')) continue;
      const { board, solution, changed } = reshuffle(before, drift, seed);
      const [iced, thawed] = [outline(before), outline(before).replaceAll('*', '')];
      const needed = isWinnable(parseBoard(iced), drift)
        ? 'faces'
        : isWinnable(parseBoard(thawed), drift)
          ? 'thawed'
          : 'moved';
      expect(changed, `${formatBoard(before)} ${drift}`).toBe(needed);
      if (changed !== 'moved') expect(outline(board)).toBe(changed === 'faces' ? iced : thawed);
      expect([facesOf(board), stonesOf(board)]).toEqual([facesOf(before), stonesOf(before)]);
      expect(wins(board, solution, drift)).toBe(true);
      changes.add(changed);
    }
    expect(changes.size).toBe(3);
  });

  test.each([
    ['A--/-A-/---', /stones shut some tiles in/],
    // Five cells lie together, and the other two link with nothing, so no placing of six tiles can win.
    ['-BA*-/-C*BC/.---/-A*--', /stones shut some tiles in/],
    ['AAB.', /face B has an odd number/],
  ])('of %s says that it cannot help', (text, cause) => {
    expect(() => reshuffle(parseBoard(text), 'none', 1)).toThrow(ShuffleError);
    expect(() => reshuffle(parseBoard(text), 'none', 1)).toThrow(cause);
  });
});
