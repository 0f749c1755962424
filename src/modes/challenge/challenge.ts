import type { Drift } from '../../engine/link/rules.ts';
import type { LinkGame } from '../../link/game.ts';
import type { LinkEvent } from '../../link/position.ts';
import type { Help } from '../../play/help.ts';
import { clipName } from '../../play/names.ts';
import type { SlideEvent } from '../../slide/events.ts';
import type { SlideGame } from '../../slide/game.ts';

/** How a board was won. */
export interface Attempt {
  ms: number;
  moves: number;
  help: Help;
}

interface Terms<Event> extends Attempt {
  /** The sender's, or empty. */
  name: string;
  /** The name of a built-in tile set or picture. */
  art: string;
  board: string;
  /** Empty where the game was too long for a link. */
  events: Event[];
}

export type Play = Exclude<LinkEvent, { type: 'hint' }>;
export type LinkChallenge = Terms<Play> & { game: 'link'; drift: Drift };
export type SlideChallenge = Terms<SlideEvent> & { game: 'slide' };

/** A board that someone has won, and how, for a friend to try. */
export type Challenge = LinkChallenge | SlideChallenge;

/** A name's limit counts an emoji as one character, however many code points it takes. */
const MOST_CODE_POINTS = 48;
/** These would break a line, or turn the words around the name backwards. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function tidyName(name: string): string {
  return clipName([...name.replace(DISRUPTIVE, '')].slice(0, MOST_CODE_POINTS).join('')).trim();
}

export function linkChallenge(game: LinkGame, name: string, art: string): LinkChallenge {
  const { board, drift } = game.stage;
  const events = game.history.past.events.filter((event) => event.type !== 'hint');
  return { game: 'link', name, art, board, drift, events, ...linkAttempt(game) };
}

export function slideChallenge(game: SlideGame, name: string, art: string): SlideChallenge {
  const events = [...game.history.past.events];
  return { game: 'slide', name, art, board: game.puzzle.board, events, ...slideAttempt(game) };
}

/** Forced shuffles count here, since the friend has to ask for each. */
export function linkAttempt({ clock, moves, spent }: LinkGame): Attempt {
  return { ms: clock.ms, moves: moves.value, help: spent.value };
}

export function slideAttempt({ clock, moves, help }: SlideGame): Attempt {
  return { ms: clock.ms, moves: moves.value, help: { ...help.value, shuffles: 0 } };
}

/** The seconds by which the player beat the sender. Whole ones, as both of them saw the time. */
export function leadOf(player: Pick<Attempt, 'ms'>, sender: Pick<Attempt, 'ms'>): number {
  return Math.floor(sender.ms / 1000) - Math.floor(player.ms / 1000);
}
