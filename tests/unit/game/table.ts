import { afterEach, beforeEach, vi } from 'vitest';
// Loaded ahead, since the fake clock does not wait for the jobs to import it.
import '../../../src/engine/link/index.ts';
import { formatBoard } from '../../../src/engine/link/rules.ts';
import { LinkGame } from '../../../src/link/game.ts';
import { newSave } from '../../../src/link/save.ts';
import { makeStage } from '../../../src/link/stage.ts';
import { runJob } from '../run-job.ts';

/** How long the stand-in for the worker takes, on the fake clock. */
const LATENCY_MS = 5;

// The real jobs, answered late and in this thread. Like the client, it never answers an abandoned question.
vi.mock('../../../src/worker/client.ts', () => ({
  callWorker: (job, question, signal) =>
    new Promise((resolve, reject) => {
      setTimeout(() => signal?.aborted || runJob(job, question).then(resolve, reject), LATENCY_MS);
    }),
}));
vi.mock('../../../src/platform/storage/settings.ts', () => ({ writeSetting: () => undefined }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

export const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
/** Lets the worker answer, and answer what follows from that. */
export const answers = () => wait(4 * LATENCY_MS);

export function sitDown(board, terms = {}) {
  return resume(newSave(makeStage({ variant: 'test', board, ...terms })));
}

export function resume(save) {
  const game = new LinkGame(save);
  const cues = [];
  game.cues.listen((cue) => cues.push(cue));
  return {
    game,
    cues,
    tap: (...cells) => {
      for (const cell of cells) game.tap(cell);
    },
    notation: () => formatBoard(game.board.value),
  };
}
