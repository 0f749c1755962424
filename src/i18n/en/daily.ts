import { plural } from './plural.ts';

export const games = { link: 'Link', slide: 'Slide' };
export const titles = { link: 'Daily Link', slide: 'Daily Slide' };
export const moves = (count: number): string => plural(count, 'move');

export const standings = {
  solved: 'Solved',
  late: 'Solved later',
  begun: 'Begun',
  open: 'Not solved',
  future: 'Not yet open',
};

export const play = {
  intro: 'The same board for everyone. Help is free, but counted.',
  solvedIn: (time: string): string => `You have solved this one in ${time}. Can you beat that?`,
  solvedWithHints: 'You have solved this one. Now try it without hints.',
  late: 'A past day’s puzzle leaves the streak as it is.',
  nextSlide: 'Next: Daily Slide',
};

export const calendar = {
  open: 'Calendar',
  today: 'Today',
  playToday: 'Play today’s',
  game: 'Game',
  back: 'Earlier month',
  forward: 'Later month',
  rule: 'Solve either puzzle each day to keep your streak. You have until 6 the next morning.',
};

export const closed = {
  missingTitle: 'No such puzzle',
  badGame: 'The daily puzzles are Link and Slide, and this address names neither.',
  badDate: 'This address holds no date with a puzzle. A date is written like 2026-03-14.',
  futureTitle: 'Not yet',
  future: (day: string): string => `The puzzle for ${day} opens on that day.`,
  onward: 'Play today’s puzzle',
};

export const records = {
  streak: 'Streak',
  longest: 'Longest',
  solved: 'Solved',
  times: (game: string): string => `Recent ${game} times`,
  latest: 'Latest results',
};
