import type { LinkMode } from '../../link/mode.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { readBestTime } from '../../play/records.ts';
import type { Filing } from '../../play/run.ts';
import type { SlideMode } from '../../slide/run.ts';
import type { LinkChallenge, SlideChallenge } from './challenge.ts';
import type { Received } from './code.ts';
import { stageOf } from './course.ts';

/** Each challenge has a slot of its own, so that opening one never ends another. */
function filing({ challenge: { game }, code, id }: Received): Required<Filing> {
  return { id: `challenge-${game}`, slot: `challenge-${game}-${id}`, route: `/challenge/${game}?d=${code}` };
}

export function linkMode(received: Received<LinkChallenge>): LinkMode {
  return { ...filing(received), deal: async () => stageOf(received.challenge, received.id) };
}

export function slideMode(received: Received<SlideChallenge>): SlideMode {
  const puzzle = { board: received.challenge.board, variant: received.id, ranked: true };
  return { ...filing(received), deal: async () => puzzle };
}

/** Whether the player has a game of this challenge under way, and their best time on it. */
export async function readEarlierTries(received: Received): Promise<{ underWay: boolean; best?: number }> {
  const { id, slot } = filing(received);
  const [saves, best] = await Promise.all([listSaves(), readBestTime(id, received.id)]);
  return { underWay: saves.some((save) => save.slot === slot && save.summary.started), best };
}
