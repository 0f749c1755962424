import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
// First, since it stands in for the worker.
import '../game/table.ts';
import { canDie } from '../../../scripts/journey/stop-boards.ts';
import {
  chicksOf,
  countTiles,
  dropLeft,
  faceOf,
  findPath,
  formatBoard,
  hasMove,
  isIced,
  isTile,
  listMoves,
  parseBoard,
  play,
  solve,
  withoutChicks,
} from '../../../src/engine/link/index.ts';
import { hinting, reshuffling } from '../../../src/engine/link/rescue.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { drain } from '../../../src/engine/search.ts';
import { linkRules } from '../../../src/link/run.ts';
import { linkFormat, newSave } from '../../../src/link/save.ts';
import { makeStage } from '../../../src/link/stage.ts';
import { STOPS } from '../../../src/modes/journey/stops/list.ts';
import { GLIMPSE_MS, MemoryGame } from '../../../src/modes/journey/stops/memory/game.ts';
import { stopMode } from '../../../src/modes/journey/stops/mode.ts';
import { RescueGame } from '../../../src/modes/journey/stops/rescue/game.ts';
import { stopFormat } from '../../../src/modes/journey/stops/save.ts';
import { termsOf } from '../../../src/modes/journey/stops/terms.ts';
import { answers, wait } from '../game/table.ts';

const ofKind = (kind) => STOPS.filter((stop) => stop.kind === kind);
const rulesOf = (stop) => linkRules(stopMode(stop));
const saveOf = (board, terms = {}) => newSave(makeStage({ variant: 'test', board, ...terms }));
const stored = (game) => stopFormat.parse(JSON.parse(JSON.stringify(game.snapshot())), stopFormat.version);

function tap(game, ...cells) {
  for (const cell of cells) game.tap(cell);
}

test('each chapter has two stops of different kinds, after its 4th and 8th levels', () => {
  expect(new Set(STOPS.map(({ id }) => id)).size).toBe(20);
  expect(STOPS.map(({ after }) => after % 12)).toEqual(STOPS.map((_, index) => (index % 2 ? 8 : 4)));
  expect(['rescue', 'memory', 'rush'].map((kind) => ofKind(kind).length)).toEqual([7, 7, 6]);
});

describe('Rescue', () => {
  const rescue = (board, terms = {}) => new RescueGame(saveOf(board, { drift: 'down', ...terms }));

  test.each(ofKind('rescue'))('$id is won with three stars, and with tiles left', async (stop) => {
    const rules = rulesOf(stop);
    const game = await rules.deal();
    const { lesson } = termsOf(stop);
    if (lesson) tap(game, ...lesson);
    tap(game, ...drain(hinting(game.board.value, 'down')).solution.flat());
    expect(rules.resultOf(game)).toMatchObject({
      mode: 'journey',
      variant: stop.id,
      outcome: 'won',
      stars: 3,
    });
    expect(countTiles(withoutChicks(game.board.value))).toBeGreaterThan(0);
    expect(stored(game).outcome).toBe('cleared');
  });

  test('the first is won by a player who takes any pair at all', async () => {
    const rules = rulesOf(STOPS[0]);
    const random = createRandom(1);
    for (let round = 0; round < 50; round++) {
      const game = await rules.deal();
      while (!game.outcome.value) {
        const moves = listMoves(game.board.value);
        if (moves.length > 0) tap(game, ...moves[random(moves.length)]);
        else await wait(1000);
      }
      expect(rules.resultOf(game).stars).toBeGreaterThanOrEqual(2);
    }
  });

  test('a chick cannot be picked, blocks a path and falls, and the last one down wins', () => {
    const game = rescue('-----/-AzA-/-BCC-/-BDD-');
    tap(game, 7);
    expect(game.selected.value).toBeUndefined();
    tap(game, 6, 8);
    expect(game.moves.value).toBe(0);

    const two = rescue('.z../yA.C/BABC');
    tap(two, 5, 9);
    expect([formatBoard(two.board.value), two.outcome.value]).toEqual(['..../y..C/BzBC', null]);
    tap(two, 8, 10);
    expect([formatBoard(two.board.value), two.outcome.value]).toEqual(['..../...C/yz.C', 'cleared']);
  });

  test('a hint leads to the chick even where the board could never be cleared', async () => {
    const game = rescue('.z..../.A.-BC/.A.-CB');
    expect(solve(withoutChicks(game.board.value), 'down').verdict).toBe('lost');
    void game.adviser.askHint();
    await answers();
    expect(game.hint.value).toEqual({ move: [7, 13], proven: true });
  });

  test('a hint says so where the chick cannot come down, and a rewind goes back to where it could', async () => {
    // Of the four As, one is shut in by stones: two of the others must not go without the one under the chick.
    const game = rescue('z..---/BB.-A-/AAA---');
    tap(game, 13, 14);
    void game.adviser.askHint();
    await answers();
    expect([game.adviser.stuck.value, game.help.value.hints]).toEqual(['lost', 0]);
    void game.adviser.rewind();
    await answers();
    expect(formatBoard(game.board.value)).toBe('z..---/BB.-A-/AAA---');
  });

  test.each(ofKind('rescue'))(
    'in $id, every shuffle and proven hint brings the chicks down',
    async (stop) => {
      const opening = parseBoard(termsOf(stop).boards[0].board);
      const random = createRandom(stop.after);
      const finish = (board, line) =>
        dropLeft(line.reduce((position, move) => play(position, move, 'down'), board));
      const shape = ({ cells }) => cells.map((value) => Math.min(value, 0));
      const faces = ({ cells }) => cells.filter(isTile).map(faceOf).sort();
      for (let round = 0; round < 12; round++) {
        let board = opening;
        while (dropLeft(board) > 0) {
          if (!hasMove(board) || random(12) === 0) {
            const hint = drain(hinting(board, 'down'));
            if (hint.verdict === 'winnable') expect(finish(board, hint.solution)).toBe(0);
            const dealt = drain(reshuffling(board, 'down', random(1000)));
            expect(finish(dealt.board, dealt.solution)).toBe(0);
            expect([faces(dealt.board), chicksOf(dealt.board)]).toEqual([faces(board), chicksOf(board)]);
            if (dealt.changed !== 'moved') expect(shape(dealt.board)).toEqual(shape(board));
            board = dealt.board;
          }
          const moves = listMoves(board);
          board = play(board, moves[random(moves.length)], 'down');
        }
      }
    },
  );

  test('a shuffle moves a tile only where stones shut it away from the one under the chick', () => {
    const { board, changed } = drain(reshuffling(parseBoard('.---/.-A-/z---/A...'), 'down', 1));
    expect([formatBoard(board), changed]).toEqual(['.---/.-.-/z---/A..A', 'moved']);
  });

  test('a dead board shuffles by itself, and the save of it resumes', async () => {
    const game = rescue('z./AB/BA', { shuffles: 1 });
    await wait(1000);
    const resumed = new RescueGame(stored(game));
    expect([resumed.shufflesLeft.value, resumed.help.value.shuffles]).toEqual([0, 0]);
    tap(resumed, ...resumed.history.state.value.line.flat());
    expect(resumed.outcome.value).toBe('cleared');
  });

  test('a save is refused if it claims a win with a chick still up, and by Link’s own format', () => {
    const save = rescue('z./AA').snapshot();
    expect(stopFormat.parse(save, 1)).toEqual(save);
    expect(() => stopFormat.parse({ ...save, outcome: 'cleared' }, 1)).toThrow('outcome');
    expect(() => linkFormat.parse(save, 1)).toThrow('partner');
  });
});

describe('Memory', () => {
  const faceUp = (game) =>
    [...game.board.value.cells.keys()].filter(
      (cell) => isTile(game.board.value.cells[cell]) && !game.isFaceDown(cell),
    );

  /** Knows a face only once the game has shown it, and then never forgets it. */
  function playFromMemory(game, random) {
    const known = new Set<number>();
    const isKnown = (cell) => known.has(game.history.state.value.tiles[cell]);
    const knownMoves = () => listMoves(game.board.value).filter((move) => move.every(isKnown));
    const turnUpNew = () => {
      const { cells } = game.board.value;
      const free = [...cells.keys()].filter(
        (cell) => isTile(cells[cell]) && !isIced(cells[cell]) && cell !== game.selected.value,
      );
      const unknown = free.filter((cell) => !isKnown(cell));
      game.tap(unknown[random(unknown.length || 1)] ?? free[0]);
      for (const cell of faceUp(game)) known.add(game.history.state.value.tiles[cell]);
    };
    while (!game.outcome.value) {
      if (knownMoves().length === 0) turnUpNew();
      const [move] = knownMoves();
      if (move) tap(game, ...move.filter((cell) => cell !== game.selected.value));
      else turnUpNew();
    }
  }

  test.each(ofKind('memory'))(
    '$id is won with three stars from what it shows, and cannot die',
    async (stop) => {
      const rules = rulesOf(stop);
      const [{ board, drift }] = termsOf(stop).boards;
      expect(canDie(parseBoard(board), drift)).toBe(false);
      const random = createRandom(1000 + stop.after);
      for (let round = 0; round < 20; round++) {
        const game = await rules.deal();
        playFromMemory(game, random);
        expect(rules.resultOf(game)).toMatchObject({ variant: stop.id, outcome: 'won', stars: 3 });
      }
    },
  );

  test('a board that can die is told from one that cannot', () => {
    expect(['BACC/ABAA', 'AABB'].map((board) => canDie(parseBoard(board), 'none'))).toEqual([true, false]);
  });

  test('a miss stays on show without holding the next tap, and is still counted after a reload', async () => {
    const game = new MemoryGame(saveOf('ABCCBA'));
    expect(faceUp(game)).toEqual([]);
    tap(game, 0, 0);
    expect(faceUp(game)).toEqual([0]);
    tap(game, 1, 2);
    await wait(GLIMPSE_MS - 1);
    expect(faceUp(game)).toEqual([0, 1, 2]);
    await wait(1);
    expect(faceUp(game)).toEqual([2]);
    expect(new MemoryGame(stored(game)).misses.value).toBe(1);
    expect(stopFormat.reach(stored(game)).undos).toBe(1);
  });

  test('twins that no path joins stay on the board and on show, and are no miss', () => {
    const game = new MemoryGame(saveOf('ABC/BAC'));
    tap(game, 0, 4);
    expect([game.moves.value, game.misses.value, faceUp(game)]).toEqual([0, 0, [0, 4]]);
  });

  test('a tile on show stays so as it falls, and a frozen one cannot be turned up', () => {
    const game = new MemoryGame(saveOf('ABD*/CCD/BAE/--E', { drift: 'down' }));
    tap(game, 2, 0, 1, 3, 4);
    expect([formatBoard(game.board.value), faceUp(game)]).toEqual(['..D*/ABD/BAE/--E', [3, 4]]);
  });

  test('one miss beyond the par costs a star', async () => {
    const [stop] = ofKind('memory');
    for (const [extra, stars] of [
      [0, 3],
      [1, 2],
    ]) {
      const game = await rulesOf(stop).deal();
      const { solution } = solve(game.board.value, 'none');
      for (let miss = 0; miss < termsOf(stop).par + extra; miss++) tap(game, solution[0][0], solution[1][0]);
      tap(game, ...solution.flat());
      expect(rulesOf(stop).resultOf(game).stars).toBe(stars);
    }
  });
});

describe('Rush', () => {
  /** Looks at each new board for a second, takes the same time for every pair, and reloads between boards. */
  async function rush(stop, secondsPerPair, timeUp = () => undefined) {
    const rules = rulesOf(stop);
    let game = await rules.deal();
    for (;;) {
      game.clock.start();
      await wait(1000);
      for (const move of solve(game.board.value, game.stage.drift).solution) {
        await wait(1000 * secondsPerPair);
        if (game.outcome.value === 'time') timeUp(game);
        if (game.outcome.value) return game;
        tap(game, ...move);
      }
      if (rules.summarise(game).ended) return game;
      expect(rules.resultOf(game)).toBeUndefined();
      game = await rules.dealNext(rules.resume(stored(game)));
    }
  }

  test.each(ofKind('rush'))('$id earns three stars at 2 s a pair, with 5 s to spare', async (stop) => {
    const game = await rush(stop, 2);
    expect(rulesOf(stop).resultOf(game)).toMatchObject({ variant: stop.id, outcome: 'won', stars: 3 });
    expect(game.stage.number).toBe(termsOf(stop).boards.length);
    expect(game.secondsLeft.value).toBeGreaterThanOrEqual(termsOf(stop).par + 5);
  });

  test('the first is won even at 6 s a pair, though not with the third star', async () => {
    const [stop] = ofKind('rush');
    const { lesson, boards } = termsOf(stop);
    expect(findPath(parseBoard(boards[0].board), ...lesson)).toHaveLength(2);
    expect(rulesOf(stop).resultOf(await rush(stop, 6))).toMatchObject({ ranked: true, stars: 2 });
  });

  test('a pair feeds the clock, and a resumed board keeps what was gained', async () => {
    const [stop] = ofKind('rush');
    const { clock, lesson } = termsOf(stop);
    const game = await rulesOf(stop).deal();
    tap(game, ...lesson);
    await wait(1000 * (clock.seconds + 1));
    const resumed = rulesOf(stop).resume(stored(game));
    expect([resumed.outcome.value, resumed.secondsLeft.value]).toEqual([null, clock.perPair - 1]);
  });

  test('too slow a player loses on time, and earns one star by finishing every board in overtime', async () => {
    const stop = ofKind('rush').at(-1);
    const rules = rulesOf(stop);
    const lost = await rush(stop, 5);
    expect([lost.outcome.value, rules.resultOf(lost)]).toEqual(['time', undefined]);
    const late = await rush(stop, 5, (game) => game.playOvertime());
    expect(rules.resultOf(late)).toMatchObject({ stage: 6, outcome: 'won', ranked: false, stars: 1 });
  });
});

test('a version 1 save of each kind resumes at the board that was on screen', () => {
  const lines = readFileSync(new URL('fixtures/stop-saves-v1.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const kinds = lines.map((line) => {
    const { slot, version, shown, game } = JSON.parse(line);
    const stop = STOPS.find((each) => stopMode(each).slot === slot);
    const resumed = rulesOf(stop).resume(stopFormat.parse(game, version));
    expect([formatBoard(resumed.board.value), resumed.snapshot()]).toEqual([shown, game]);
    return stop.kind;
  });
  expect(kinds).toEqual(['rescue', 'memory', 'rush']);
});
