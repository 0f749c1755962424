import { describe, expect, test } from 'vitest';
import { exploring } from '../../../src/engine/link/explorer.ts';
import {
  type Board,
  DRIFTS,
  deal,
  findPath,
  formatBoard,
  hasMove,
  hinting,
  listMoves,
  parseBoard,
  play,
  reshuffle,
  rewinding,
  solve,
} from '../../../src/engine/link/index.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { drain } from '../../../src/engine/search.ts';
import { after, isWinnable } from './oracle.ts';
import { pickDrift, rectangle, scatter, smallBoard, wins } from './support.ts';

describe('solve', () => {
  test.each(DRIFTS)('agrees with exhaustive search under %s', (drift) => {
    const random = createRandom(DRIFTS.indexOf(drift));
    let lostWithMoves = 0;
    for (let round = 0; round < 240; round++) {
      const board =
        round % 2 ? smallBoard(random, 16) : scatter(random, 4, 4, 4 + random(4), { ice: 20, stones: 8 });
      const result = solve(board, drift);
      expect(result.verdict, formatBoard(board)).toBe(isWinnable(board, drift) ? 'winnable' : 'lost');
      if (result.verdict === 'winnable') expect(wins(board, result.solution, drift)).toBe(true);
      else if (hasMove(board)) lostWithMoves++;
    }
    expect(lostWithMoves).toBeGreaterThan(10);
  });

  test('in BACC/ABAA, clearing 6 and 7 loses with a move still left', () => {
    const board = parseBoard('BACC/ABAA');
    const lost = play(board, [6, 7], 'none');
    expect([solve(board, 'none').verdict, solve(lost, 'none').verdict, hasMove(lost)]).toEqual([
      'winnable',
      'lost',
      true,
    ]);
  });

  test('a cleared board is won, and an odd face is lost', () => {
    expect(solve(parseBoard('.-'), 'down')).toEqual({ verdict: 'winnable', solution: [] });
    expect(solve(parseBoard('AAAB'), 'none')).toEqual({ verdict: 'lost' });
  });

  test('a search that runs out of budget does not claim a loss', () => {
    const { board } = deal({ layout: rectangle(16, 9), faces: 36, drift: 'inward', seed: 1 });
    expect(drain(exploring(board, 'inward', 2000)).verdict).toBe('unknown');
  });
});

describe('a hint', () => {
  test('never offers cells 1 and 3 of CBAB/ABCD/ADAB under down', () => {
    const board = parseBoard('CBAB/ABCD/ADAB');
    expect(listMoves(board)[0]).toEqual([1, 3]);
    expect(isWinnable(after(board, [1, 3], 'down'), 'down')).toBe(false);
    for (const known of [[], [[1, 3] as const]]) {
      const hint = drain(hinting(board, 'down', known));
      expect(hint.verdict === 'winnable' && wins(board, hint.solution, 'down')).toBe(true);
    }
  });

  test('wins exactly when the board can be won, however far the player has strayed from a known line', () => {
    const random = createRandom(5);
    let lost = 0;
    for (let seed = 0; seed < 200; seed++) {
      const drift = pickDrift(random);
      let { board, solution } = deal({ layout: rectangle(4, 4), faces: 5, drift, seed });
      for (let moves = listMoves(board); moves.length > 0; moves = listMoves(board)) {
        board = play(board, moves[random(moves.length)], drift);
        const hint = drain(hinting(board, drift, solution));
        expect(hint.verdict, formatBoard(board)).toBe(isWinnable(board, drift) ? 'winnable' : 'lost');
        if (hint.verdict === 'winnable') expect(wins(board, hint.solution, drift)).toBe(true);
        else lost++;
      }
    }
    expect(lost).toBeGreaterThan(10);
  });

  test('follows a known line without a search', () => {
    const { board, solution } = deal({ layout: rectangle(30, 16), faces: 52, drift: 'inward', seed: 2 });
    expect(hinting(play(board, solution[0], 'inward'), 'inward', solution).next()).toEqual({
      done: true,
      value: { verdict: 'winnable', solution: solution.slice(1) },
    });
  });

  test('on a board too large to decide, pauses often and offers a legal move as unproven', () => {
    // The crossed pair is sealed in, but only trying every order of the other tiles would show it.
    const sealed = ['-'.repeat(16), '-YZ-'.padEnd(16, '-'), '-ZY-'.padEnd(16, '-'), '-'.repeat(16)];
    const board = parseBoard([formatBoard(scatter(createRandom(6), 16, 6, 12)), ...sealed].join('/'));
    const search = hinting(board, 'left');
    let pauses = 0;
    let step = search.next();
    for (; !step.done; step = search.next()) pauses++;
    expect(pauses).toBeGreaterThan(50);
    expect(step.value.verdict === 'unknown' && findPath(board, ...step.value.move)).toBeTruthy();
  });
});

test('a rewind goes to the last position that can be won', () => {
  const random = createRandom(7);
  const found = new Set<string>();
  for (let round = 0; round < 300; round++) {
    const drift = pickDrift(random);
    const boards = [scatter(random, 4, 4, 5, { ice: 15 })];
    for (let moves = listMoves(boards[0]); moves.length > 0; moves = listMoves(boards[boards.length - 1])) {
      boards.push(play(boards[boards.length - 1], moves[random(moves.length)], drift));
    }
    const index = boards.findLastIndex((board) => isWinnable(board, drift));
    const rewind = drain(rewinding(boards, drift));
    expect(rewind?.index ?? -1).toBe(index);
    if (rewind) expect(wins(boards[index], rewind.solution, drift)).toBe(true);
    found.add(index < 0 ? 'never' : index < boards.length - 1 ? 'earlier' : 'last');
  }
  expect(found.size).toBe(3);
});

test('no function changes its arguments', () => {
  const freeze = (board: Board): Board => Object.freeze({ ...board, cells: Object.freeze([...board.cells]) });
  const layout = freeze(parseBoard('AAAAA/A*A-AA/AAAA*A/AAAAA/A....'));
  for (const drift of DRIFTS) {
    const dealt = deal(Object.freeze({ layout, faces: 5, drift, seed: 3 }));
    const board = freeze(dealt.board);
    const line = Object.freeze(dealt.solution.map((move) => Object.freeze(move)));
    const strayed = freeze(play(board, listMoves(board)[0], drift));
    // Writing to a frozen object throws.
    expect(() => {
      hasMove(board);
      findPath(board, ...line[0]);
      play(board, line[0], drift);
      solve(board, drift);
      reshuffle(board, drift, 1);
      drain(hinting(strayed, drift, line));
      drain(rewinding(Object.freeze([board, strayed]), drift, line));
    }).not.toThrow();
  }
});
