import type { LinkMode } from '../../link/mode.ts';
import type { Filing } from '../../play/run.ts';
import type { SlideMode } from '../../slide/run.ts';
import type { LinkChallenge, SlideChallenge } from './challenge.ts';
import type { Received } from './code.ts';
import { stageOf } from './course.ts';

/** Each challenge has a slot of its own, so that opening one never ends another. */
export function filing({ challenge: { game }, code, id }: Received): Required<Filing> {
  return { id: `challenge-${game}`, slot: `challenge-${game}-${id}`, route: `/challenge/${game}?d=${code}` };
}

export function linkMode(received: Received<LinkChallenge>): LinkMode {
  return { ...filing(received), deal: async () => stageOf(received.challenge, received.id) };
}

export function slideMode(received: Received<SlideChallenge>): SlideMode {
  const puzzle = { board: received.challenge.board, variant: received.id, ranked: true };
  return { ...filing(received), deal: async () => puzzle };
}
