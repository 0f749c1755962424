import { pluralIn } from '../wording.ts';

const plural = pluralIn('en');

export const challenge = {
  offer: {
    send: 'Challenge a friend',
    back: 'Challenge back',
    link: (time: string): string => `I cleared this Lianlian board in ${time}. Can you beat that?`,
    slide: (time: string): string => `I solved this Lianlian sliding puzzle in ${time}. Can you beat that?`,
    from: 'Who is it from?',
    confirm: 'Send the challenge',
    won: (mine: string, yours: string): string =>
      `I win our Lianlian challenge: my ${mine} beats your ${yours}. Can you do better?`,
    lost: (mine: string, yours: string): string =>
      `You win our Lianlian challenge: your ${yours} beats my ${mine}.`,
    drawn: (time: string): string => `Our Lianlian challenge is a dead heat, at ${time} each.`,
  },
  players: { you: 'You', friend: 'Friend' },
  greeting: {
    title: (name: string): string => `${name || 'A friend'} challenges you`,
    link: (size: string, pairs: number): string =>
      `Link · ${size} · ${plural(pairs, { one: '# pair', other: '# pairs' })}`,
    slide: (size: string): string => `Slide · ${size}`,
    toBeat: 'Time to beat',
    moves: 'Moves',
    answered: (name: string): string => `${name || 'A friend'} answers your challenge`,
    yours: 'Your time',
    rules: 'You play the same board. The clock starts at your first tap.',
    resultOnly:
      'The link holds their result without their moves, so there is no replay and their marker keeps an even pace.',
    start: 'Start',
  },
  race: {
    link: (done: number, all: number): string =>
      `${done} of ${plural(all, { one: '# pair', other: '# pairs' })} cleared`,
    slide: (done: number, all: number): string =>
      `${done} of ${plural(all, { one: '# piece', other: '# pieces' })} in place`,
    toBeat: (time: string): string => `Beat ${time}`,
  },
  verdict: {
    won: (margin: string): string => `You win by ${margin}!`,
    lost: (name: string, margin: string): string => `${name || 'Your friend'} wins by ${margin}.`,
    unfinished: (name: string): string => `${name || 'Your friend'} wins this time.`,
    drawn: 'A dead heat!',
    seconds: (count: number): string => plural(count, { one: '# second', other: '# seconds' }),
  },
  replay: {
    watch: 'Watch replay',
    title: (name: string): string => `Replay: ${name || 'your friend'}`,
    play: 'Play',
    again: 'Again',
    speed: 'Speed',
    position: 'Position in the replay',
    step: (step: number, all: number): string => `Move ${step} of ${all}`,
    shuffled: 'Shuffled',
  },
  paste: {
    title: 'Open a challenge',
    how: 'Has a friend sent you a challenge, a Daily or a board? Copy the link, or their whole message, and paste it here.',
    field: 'Link or message',
    paste: 'Paste',
    open: 'Open',
    send: 'To send one, finish any board that has no countdown, and choose “Challenge a friend”.',
    noLink:
      'There is no challenge link in this text, nor one to a Daily or a board. A challenge has “#/challenge?d=” in it.',
    refused: 'The browser did not hand over the clipboard. Paste into the box instead.',
  },
  flaws: {
    title: 'This challenge cannot be opened',
    'cut-off': 'The link is cut off. Copy all of it, or ask your friend to send it again.',
    corrupted: 'The link is damaged: some of its characters have changed. Ask your friend to send it again.',
    oversized: 'The link is too long: a challenge has at most 16,000 characters.',
    newer: 'The link comes from a newer version of Lianlian. Update the app, then open it again.',
    illegal: 'The link is invalid: its board, moves and result do not agree with the rules.',
    safe: 'Your saved games are untouched.',
    onward: 'Paste a link',
  },
};
