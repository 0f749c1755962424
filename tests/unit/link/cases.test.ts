import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  findPath,
  formatBoard,
  hasMove,
  listMoves,
  parseBoard,
  play,
  solve,
} from '../../../src/engine/link/index.ts';
import { twins } from './oracle.ts';
import { wins } from './support.ts';

const FILE = new URL('../../../../shared/cases/link.jsonl', import.meta.url);

test('agrees with the shared positions on moves, drifts and verdicts', ({ skip }) => {
  skip(!existsSync(FILE), '../shared is absent');
  const lines = readFileSync(FILE, 'utf8').trim().split('\n');
  expect(lines.length).toBeGreaterThan(100);
  for (const line of lines) {
    const known = JSON.parse(line);
    const board = parseBoard(known.board);
    expect(listMoves(board), line).toEqual(known.moves);
    expect(
      twins(board).filter(([a, b]) => findPath(board, a, b)),
      line,
    ).toEqual(known.moves);
    expect(hasMove(board), line).toBe(known.moves.length > 0);
    if (known.play) expect(formatBoard(play(board, known.play, known.drift)), line).toBe(known.after);
    const result = solve(board, known.drift);
    expect(result.verdict, line).toBe(known.winnable ? 'winnable' : 'lost');
    if (result.verdict === 'winnable') expect(wins(board, result.solution, known.drift), line).toBe(true);
  }
});
