import { describe, expect, test } from 'vitest';
// First, since it stands in for the worker.
import '../game/table.ts';
import { findPath, solve } from '../../../src/engine/link/index.ts';
import { linkFormat, newSave } from '../../../src/link/save.ts';
import { lessonPair } from '../../../src/modes/journey/lessons.ts';
import { LEVELS } from '../../../src/modes/journey/levels.ts';
import { goalsKept, journeyLevel } from '../../../src/modes/journey/mode.ts';
import { LEVEL_COUNT, progressOf, toLevelNumber } from '../../../src/modes/journey/progress.ts';
import { answers, resume, sitDown, wait } from '../game/table.ts';

const best = (variant, stars, wins = 1) => ({
  mode: 'journey',
  variant,
  stars,
  wins,
  runs: 1,
  firstDay: '',
  lastStage: 1,
});
const open = async (level) => resume(newSave(await journeyLevel(level).deal()));
const lineOf = async ({ board, stage }) => (await solve(board.value, stage.drift)).solution.flat();

describe('progress', () => {
  test('counts the levels that there are', () => expect(LEVEL_COUNT).toBe(LEVELS.length));

  test('opens the level after the furthest win, and stops at the last', () => {
    expect(progressOf([])).toMatchObject({ current: 1, stars: 0 });
    expect(progressOf([best('1', 3), best('2', 1), best('3', 0, 0)])).toMatchObject({ current: 3, stars: 4 });
    expect(progressOf([best('9', 1), best('10', 2)]).current).toBe(11);
    expect(progressOf([best('120', 1)]).current).toBe(120);
  });

  test('makes nothing of results that no level could give', () => {
    expect(progressOf([best('121', 3), best('x', 3), best('1', 99)])).toMatchObject({ current: 2, stars: 3 });
  });

  test.each(['0', '121', '-1', '1.5', '01', '1e1', ' 1', ''])('"%s" names no level', (text) => {
    expect(toLevelNumber(text)).toBeUndefined();
  });
});

describe('stars', () => {
  const [level] = LEVELS;

  test.each([
    [level.par * 1000 + 999, false, ['clear', 'unaided', 'quick']],
    [level.par * 1000 + 1000, false, ['clear', 'unaided']],
    [0, true, ['clear', 'quick']],
    [level.par * 2000, true, ['clear']],
  ])('after %i ms, with undo %s, are for %j', async (ms, undoes, goals) => {
    const { game, tap } = await open(level);
    const [a, b, ...rest] = await lineOf(game);
    tap(a, b);
    if (undoes) {
      game.undo();
      tap(a, b);
    }
    await wait(ms);
    tap(...rest);
    expect(goalsKept(level, game)).toEqual(goals);
    expect(journeyLevel(level).stars(game)).toBe(goals.length);
  });

  test('are one for a board finished after its time', async () => {
    const timed = { ...level, seconds: 5 };
    const { game, tap } = await open(timed);
    const [first, ...rest] = await lineOf(game);
    tap(first);
    await wait(5000);
    game.playOvertime();
    tap(first, ...rest);
    expect([game.outcome.value, goalsKept(timed, game)]).toEqual(['cleared', ['clear']]);
  });
});

test('every level makes a valid save in a slot of its own, with undo only where untimed', async () => {
  for (const level of LEVELS) {
    const stage = await journeyLevel(level).deal();
    expect(linkFormat.parse(newSave(stage), 1).stage.undo).toBe(level.seconds === null);
  }
  expect(new Set(LEVELS.map((level) => journeyLevel(level).slot)).size).toBe(LEVEL_COUNT);
});

test.each([0, 1, 2])(
  'the lesson on %i turns leads through two such pairs to a winnable board',
  async (turns) => {
    const level = LEVELS[turns];
    const { game, tap } = await open(level);
    for (const _ of [1, 2]) {
      const pair = lessonPair(level, game);
      expect(findPath(game.board.value, ...pair)).toHaveLength(turns + 2);
      tap(...pair);
    }
    expect(lessonPair(level, game)).toBeUndefined();
    tap(...(await lineOf(game)));
    expect(game.outcome.value).toBe('cleared');
  },
);

describe('a bonus mark', () => {
  const marksOf = ({ history, stage }) => history.state.value.tiles.map((tile) => stage.bonuses[tile]);

  test('keeps its place through a shuffle, and still pays', async () => {
    const { game, tap } = sitDown('AABBCCDD', { hints: 1, bonuses: { 5: 'hint' } });
    tap(0, 1);
    const before = marksOf(game);
    void game.adviser.shuffle();
    await answers();
    expect([game.help.value.shuffles, marksOf(game)]).toEqual([1, before]);
    tap(...(await lineOf(game)));
    expect(game.hintsLeft.value).toBe(2);
  });

  test('comes back with an undo, and cannot be won twice', async () => {
    const { game, tap } = sitDown('AABBCC', { hints: 0, bonuses: { 0: 'hint' } });
    tap(0, 1);
    void game.adviser.askHint();
    await answers();
    game.undo();
    expect(marksOf(game)[0]).toBe('hint');
    tap(0, 1);
    expect([game.help.value.hints, game.hintsLeft.value]).toEqual([1, 0]);
  });
});

test('undoing a forced shuffle goes back past the dead board, and gives the shuffle back', async () => {
  const { game, tap, notation } = sitDown('ABCC/BA..', { shuffles: 2 });
  tap(2, 3);
  await wait(2000);
  expect(game.shufflesLeft.value).toBe(1);
  game.undo();
  await wait(2000);
  expect([notation(), game.shufflesLeft.value]).toEqual(['ABCC/BA..', 2]);
});
