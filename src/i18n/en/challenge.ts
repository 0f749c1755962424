import { plural } from './plural.ts';

export const offer = {
  send: 'Challenge a friend',
  back: 'Challenge back',
  link: (time: string): string => `I cleared this Lianlian board in ${time}. Can you beat that?`,
  slide: (time: string): string => `I solved this Lianlian sliding puzzle in ${time}. Can you beat that?`,
};

export const players = { you: 'You', friend: 'Friend' };

export const greeting = {
  title: (name: string): string => `${name || 'A friend'} challenges you`,
  link: (size: string, pairs: number): string => `Link · ${size} · ${plural(pairs, 'pair')}`,
  slide: (size: string): string => `Slide · ${size}`,
  toBeat: 'Time to beat',
  moves: 'Moves',
  yourBest: 'Your best',
  rules: 'You play the same board. The clock starts at your first tap.',
  resultOnly:
    'Their game was too long for a link, so there is no replay and their marker keeps an even pace.',
  start: 'Start',
};

export const race = {
  link: (done: number, all: number): string => `${done} of ${plural(all, 'pair')} cleared`,
  slide: (done: number, all: number): string => `${done} of ${plural(all, 'piece')} in place`,
  toBeat: (time: string): string => `Beat ${time}`,
};

export const verdict = {
  won: (margin: string): string => `You win by ${margin}!`,
  lost: (name: string, margin: string): string => `${name || 'Your friend'} wins by ${margin}.`,
  unfinished: (name: string): string => `${name || 'Your friend'} wins this time.`,
  drawn: 'A dead heat!',
  seconds: (count: number): string => plural(count, 'second'),
};

export const replay = {
  watch: 'Watch replay',
  title: (name: string): string => `Replay: ${name || 'your friend'}`,
  play: 'Play',
  again: 'Again',
  speed: 'Speed',
  position: 'Position in the replay',
  step: (step: number, all: number): string => `Move ${step} of ${all}`,
  shuffled: 'Shuffled',
};

export const paste = {
  title: 'Open a challenge',
  how: 'Has a friend sent you a challenge? Copy the link, or their whole message, and paste it here.',
  field: 'Link or message',
  paste: 'Paste',
  open: 'Open',
  send: 'To send one, finish any board that has no countdown, and choose “Challenge a friend”.',
  noLink: 'There is no challenge link in this text. A link has “#/challenge?d=” in it.',
  refused: 'The browser did not hand over the clipboard. Paste into the box instead.',
};

export const flaws = {
  title: 'This challenge cannot be opened',
  'cut-off': 'The link is cut off. Copy all of it, or ask your friend to send it again.',
  corrupted: 'The link is damaged: some of its characters have changed. Ask your friend to send it again.',
  oversized: 'The link is too long: a challenge has at most 16,000 characters.',
  newer: 'The link comes from a newer version of Lianlian. Update the app, then open it again.',
  illegal: 'The link is invalid: its board, moves and result do not agree with the rules.',
  safe: 'Your saved games are untouched.',
  onward: 'Paste a link',
};
