import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatBoard, parseBoard, scramble, solve } from '../../../src/engine/slide/index.ts';
import { SlideGame } from '../../../src/slide/game.ts';
import { slideRules } from '../../../src/slide/run.ts';
import { newSave, slideFormat } from '../../../src/slide/save.ts';

/** Questions wait here until the test answers them, as they would on a slow worker. */
const worker = vi.hoisted(() => ({ questions: [] }));
vi.mock('../../../src/worker/client.ts', () => ({
  callWorker: (_job, [board], signal) =>
    new Promise((resolve, reject) => worker.questions.push({ board, signal, resolve, reject })),
}));

async function answer(solver = solve) {
  for (const { board, signal, resolve } of worker.questions.splice(0)) {
    if (!signal.aborted) resolve(solver(board));
  }
  await vi.advanceTimersByTimeAsync(0);
}

const start = (board: string) => new SlideGame(newSave({ board, variant: '3x3', ranked: true }));
const MIXED = '1,2,3/5,6,0/4,7,8';

beforeEach(() => {
  vi.useFakeTimers();
  worker.questions = [];
});
afterEach(() => vi.useRealTimers());

describe('moves', () => {
  test('a slide of k pieces is k moves, and one step of undo and redo', () => {
    const game = start(MIXED);
    game.slide(5);
    expect([formatBoard(game.board.value), game.moves.value]).toEqual(['1,2,3/0,5,6/4,7,8', 2]);
    game.undo();
    expect([formatBoard(game.board.value), game.moves.value]).toEqual([MIXED, 0]);
    game.redo();
    expect(game.moves.value).toBe(2);
  });

  test('a piece out of line is refused, and does not start the clock', () => {
    const game = start(MIXED);
    const cues = [];
    game.cues.listen((cue) => cues.push(cue));
    game.slide(1);
    expect(cues).toEqual([{ type: 'refuse', piece: 1 }]);
    expect(game.started.value).toBe(false);
  });

  test('nothing moves after the win, the clock included', async () => {
    const game = start('1,2,3/4,5,6/7,0,8');
    game.slide(8);
    const won = game.snapshot();
    game.slide(8);
    game.undo();
    game.adviser.show();
    void game.adviser.askHint();
    await answer();
    await vi.advanceTimersByTimeAsync(5000);
    expect(game.snapshot()).toEqual(won);
    expect(game.adviser.shortest.value).toBe(1);
  });

  test('a length that is not proven is not called the shortest', async () => {
    const game = start('1,2,3/4,5,6/7,0,8');
    game.slide(8);
    await answer(() => ({ moves: [8], shortest: false }));
    expect(game.adviser.shortest.value).toBeUndefined();
  });
});

describe('hints', () => {
  test('follow one solution, even where the solver would change its mind', async () => {
    const game = start(formatBoard(scramble(3, 3, 5)));
    const { moves } = solve(game.board.value);
    const followed = [];
    let asked = 0;
    while (!game.solved.value) {
      void game.adviser.askHint();
      asked += worker.questions.length;
      await answer();
      followed.push(game.adviser.hint.value);
      game.slide(game.adviser.hint.value);
    }
    expect(followed).toEqual(moves);
    expect([asked, game.help.value.hints]).toEqual([1, moves.length]);
  });

  test('cut a loop out of a solution', async () => {
    const game = start('1,2,3/4,5,6/7,0,8');
    void game.adviser.askHint();
    await answer(() => ({ moves: [5, 5, 8], shortest: false }));
    expect(game.adviser.hint.value).toBe(8);
  });

  test('answer for the position after the moves made while waiting, and cost one hint', async () => {
    const game = start(MIXED);
    void game.adviser.askHint();
    game.slide(3);
    game.slide(2);
    await answer();
    expect([game.adviser.hint.value, game.help.value.hints]).toEqual([2, 1]);
    await game.adviser.askHint();
    expect(game.help.value.hints).toBe(1);
  });

  test('cost nothing when the solver fails, and can be asked for again', async () => {
    const game = start(MIXED);
    const asking = game.adviser.askHint();
    worker.questions.pop().reject(new RangeError('Out of memory'));
    await asking;
    expect(game.help.value.hints).toBe(0);
    void game.adviser.askHint();
    await answer();
    expect(game.adviser.hint.value).toBe(6);
  });
});

describe('Show me', () => {
  async function showing() {
    const game = start(MIXED);
    game.adviser.show();
    await answer();
    return game;
  }

  test('plays to the end, and counts as hints', async () => {
    const game = await showing();
    await vi.advanceTimersByTimeAsync(10_000);
    expect([game.solved.value, game.adviser.showing.value, game.help.value.hints]).toEqual([true, false, 5]);
  });

  test('that makes the last move leaves no result, unlike one that the player takes over from', async () => {
    const { resultOf } = slideRules({ id: 'slide' });
    const watched = await showing();
    await vi.advanceTimersByTimeAsync(10_000);
    expect(resultOf(new SlideGame(watched.snapshot()))).toBeUndefined();
    const helped = await showing();
    helped.adviser.stop();
    for (const piece of solve(helped.board.value).moves) helped.slide(piece);
    expect(resultOf(helped)).toMatchObject({ outcome: 'won', ranked: false });
  });

  test.each([
    ['Stop', (game) => game.adviser.stop()],
    ['a touch', (game) => game.slide(5)],
    ['Pause', (game) => game.clock.hold('paused')],
    ['leaving', (game) => game.close()],
  ])('ends at %s', async (_, interrupt) => {
    const game = await showing();
    interrupt(game);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(game.moves.value).toBe(1);
  });

  test('leaves no timer running while the page is hidden', async () => {
    const game = await showing();
    game.clock.hold('covered');
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a save', () => {
  async function played() {
    const game = start(MIXED);
    game.slide(6);
    await vi.advanceTimersByTimeAsync(1500);
    game.slide(5);
    game.slide(4);
    game.undo();
    return JSON.parse(JSON.stringify(game.snapshot()));
  }

  test('brings back the board, the clock, the times of the moves, and undo and redo', async () => {
    const save = await played();
    expect(save.events).toBe('6@0 5@1500 ');
    const game = new SlideGame(slideFormat.parse(save, 2));
    expect(game.clock.ms).toBe(1500);
    game.redo();
    expect(formatBoard(game.board.value)).toBe('1,2,3/4,5,6/0,7,8');
    for (let step = 0; step < 3; step++) game.undo();
    expect(game.board.value).toEqual(parseBoard(MIXED));
  });

  test('of version 1 keeps its moves and their times', async () => {
    const { watched: _, ...save } = await played();
    const slide = (piece, at) => ({ type: 'slide', at, piece });
    const first = { ...save, events: [slide(6, 0), slide(5, 1500)], undone: [slide(4, 1500)] };
    expect(slideFormat.parse(first, 1)).toEqual({ ...save, watched: false });
  });

  test('of a long game follows undo and new moves across its blocks', () => {
    const game = start(MIXED);
    const expectTrue = () => expect(new SlideGame(game.snapshot()).history.past).toEqual(game.history.past);
    for (const [moves, piece, undos] of [
      [600, 6, 300],
      [300, 3, 100],
      [2, 8, 0],
    ]) {
      for (let move = 0; move < moves; move++) game.slide(piece);
      expectTrue();
      for (let undo = 0; undo < undos; undo++) game.undo();
      expectTrue();
    }
    expect(game.moves.value).toBe(502);
  });

  test.each([
    ['an unsolvable opening', (save) => Object.assign(save.puzzle, { board: '2,1,3/5,6,0/4,7,8' })],
    ['an illegal move', (save) => Object.assign(save, { events: '1@0 ' })],
    ['an illegal move to redo', (save) => Object.assign(save, { undone: '99@0 ' })],
    ['moves that are cut off', (save) => Object.assign(save, { events: '6@0 5@15' })],
    [
      'a move after the win',
      (save) => Object.assign(save, { events: `${save.events}4@0 8@0 8@0 `, undone: '' }),
    ],
    ['a negative time', (save) => Object.assign(save, { ms: -1 })],
  ])('is refused with %s', async (_, spoil) => {
    const save = await played();
    spoil(save);
    expect(() => slideFormat.parse(save, 2)).toThrow();
  });
});
