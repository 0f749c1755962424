import type { LinkMode } from '../../link/mode.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { fixedBoard } from '../../play/fixed-board.ts';
import type { Filing } from '../../play/run.ts';
import type { SlideMode } from '../../slide/run.ts';
import type { Attempt, LinkChallenge, SlideChallenge } from './challenge.ts';
import type { Received } from './code.ts';
import { stageOf } from './course.ts';

function filing({ challenge: { game }, code, id }: Received): Filing {
  const route = `/challenge/${game}?d=${code}`;
  return fixedBoard({ id: `challenge-${game}`, series: `challenge-${game}-`, variant: id, route });
}

export function linkMode(received: Received<LinkChallenge>): LinkMode {
  return { ...filing(received), deal: async () => stageOf(received.challenge, received.id) };
}

export function slideMode(received: Received<SlideChallenge>): SlideMode {
  const puzzle = { board: received.challenge.board, variant: received.id, ranked: true };
  return { ...filing(received), deal: async () => puzzle };
}

/** The player's quickest win of this challenge. */
export async function readBestTry(received: Received): Promise<Attempt | undefined> {
  const wins = await recentResults(filing(received).id, Infinity, received.id);
  const [best] = wins.sort((a, b) => a.ms - b.ms);
  return (
    best && {
      ms: best.ms,
      moves: best.moves,
      help: { hints: best.hints, shuffles: best.shuffles, undos: best.undos },
    }
  );
}
