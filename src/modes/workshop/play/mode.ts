import { countTiles, formatBoard, MAX_FACES } from '../../../engine/link/rules.ts';
import { newSeed } from '../../../lib/random.ts';
import { dealLooks } from '../../../link/looks.ts';
import type { LinkMode } from '../../../link/mode.ts';
import type { LinkRun } from '../../../link/run.ts';
import { newSave } from '../../../link/save.ts';
import { makeStage } from '../../../link/stage.ts';
import { callWorker } from '../../../worker/client.ts';
import { drawPairs, hasWords, textsOf } from '../decks/pairs.ts';
import { expectedRoom, type Plan, plainLayout, planBoard } from '../decks/plan.ts';
import { choosePairs, firstQueue, type Queue, queueAfter, queueWithout } from '../decks/rounds.ts';
import type { LinkPlay, Shape } from '../puzzle.ts';
import { type DeckSave, deckFormat, type Pair } from '../save.ts';
import { layoutOf } from '../shape/drawing.ts';
import { isCramped } from '../shape/fit.ts';
import { tileMeasure } from '../text/measure.ts';
import { asDeckGame, DeckGame } from './game.ts';
import { filingOf, fingerprintOf, type Opened } from './opened.ts';

type DeckStage = DeckSave['stage'];

/** Of each picture, where a shape is dealt from a tile set. */
const USUAL_COPIES = 4;

export function deckMode(opened: Opened, { deck, shape }: LinkPlay): LinkMode {
  const variant = fingerprintOf(opened.puzzle);
  const { prune, ...filing } = filingOf(opened);
  return {
    ...filing,
    format: deckFormat,
    gameOf: (save) => new DeckGame(save),
    resumes: (stage) => stage.variant === variant,
    async deal(): Promise<DeckStage> {
      void prune();
      const pairs = await drawPairs(deck);
      // Faces make a game without their names, and a heart of them should be seen whole.
      const nameless = deck.kind === 'photos' && shape && isCramped(shape, textsOf(pairs), expectedRoom());
      const shown = nameless ? pairs.map(([photo]): Pair => [photo, photo]) : pairs;
      return dealRound(firstQueue(shown), shape, variant);
    },
    sequel: {
      follows: (stage) => (stage as DeckStage).round.waiting.length > 0,
      deal(_, finished): Promise<DeckStage> {
        const { round, missed } = asDeckGame(finished);
        return dealRound(queueAfter(round, missed.value), shape, variant);
      },
      toolsGained: 0,
    },
  };
}

/** Starts a run of these pairs alone. */
export async function practise(run: LinkRun, pairs: Pair[], shape: Shape | undefined): Promise<void> {
  const over = run.game.peek();
  const stage = await dealRound(firstQueue(pairs), shape, over.stage.variant);
  if (run.game.peek() === over) run.begin(run.rules.resume(newSave(stage)));
}

async function dealRound(queue: Queue, shape: Shape | undefined, variant: string): Promise<DeckStage> {
  const { faces, layout } = planRound(queue, shape);
  const drift = shape?.drift ?? 'none';
  const { board, solution } = await callWorker('deal', [
    { layout, faces: faces.length, drift, seed: newSeed() },
  ]);
  const looks = dealLooks(board, 2, (bound) => newSeed() % bound).map((look) => (look ? 1 : 0));
  const left = queueWithout(queue, faces);
  // A tile set is only something to draw from, but every photo gets its turn.
  const waiting = isTileSet(queue.pairs) ? [] : left.waiting;
  return {
    ...makeStage({ variant, board: formatBoard(board), solution, drift }),
    round: { ...left, waiting, faces, looks, fresh: queue.waiting.length - waiting.length },
  };
}

function planRound(queue: Queue, shape: Shape | undefined): Plan {
  if (!shape && hasWords(queue.pairs)) return planBoard(queue, expectedRoom(), tileMeasure());
  const layout = shape ? layoutOf(shape) : plainLayout(expectedRoom(), queue.pairs.length);
  const most = Math.ceil(countTiles(layout) / (isTileSet(queue.pairs) ? USUAL_COPIES : 2));
  return { layout, faces: choosePairs(queue, Math.min(most, MAX_FACES)) };
}

function isTileSet([[, side]]: readonly Pair[]): boolean {
  return 'picture' in side;
}
