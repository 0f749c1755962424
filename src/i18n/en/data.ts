import { plural } from './plural.ts';

export const panel = {
  title: 'Your data',
  purpose:
    'Games, scores, photos and music live only on this device. A backup keeps them all in one file, and takes them to the installed app or a new phone.',
  backUp: 'Back up',
  restore: 'Restore',
  erase: 'Erase everything',
};

export const busy = {
  writing: 'Writing the backup…',
  reading: 'Reading the file…',
  restoring: 'Restoring…',
  erasing: 'Erasing…',
};

export const ready = { title: 'Your backup is ready', save: 'Save the file' };

export const preview = {
  title: 'Restore this backup?',
  made: (date: string): string => `Made on ${date}.`,
  games: 'Games in progress',
  results: 'Results',
  pictures: 'Pictures',
  faces: 'Tile photos',
  music: 'Music',
  settings: 'Settings',
  damaged: 'Set aside',
  merges: 'It is added to what is here, and its settings take over.',
  confirm: 'Yes, restore',
};

export const erase = {
  title: 'Erase everything?',
  detail: 'All games, scores, photos, music and settings on this device will be gone for good.',
  confirm: 'Yes, erase',
};

export const done = {
  written: (name: string): string => `Backed up as ${name}. Keep a copy away from this device.`,
  restored: (games: number, results: number, media: number): string =>
    `Restored ${plural(games, 'game')}, ${plural(results, 'result')} and ${plural(media, 'picture or music file')}.`,
  nothingNew: 'Restored. This device already had all its games, results and pictures.',
  displaced: (count: number): string =>
    `A mode holds one game at a time, so the later one stays: ${plural(count, 'unfinished game')} had to be set aside.`,
  erased: 'Everything was erased.',
};

export const problems = {
  empty: 'That file is empty.',
  'not-a-backup': 'That file is not a Lianlian backup.',
  'cut-off': 'That backup is cut off before its end. Copy or download it again.',
  damaged: 'That backup is damaged.',
  newer: 'That data comes from a newer version of Lianlian. Update the app first.',
  'too-large': 'A backup can be at most 300 MB, and this one is larger.',
  unreadable: 'That file could not be read. If it is in the cloud, download it first.',
  'over-limit': 'Pictures and music would pass the limit of 150 MB. Remove some from this device first.',
  full: 'Storage is full. Make some room on this device first.',
  refused: 'This browser refuses storage.',
  unknown: 'The browser could not finish that. Please try again.',
};

export const notes = { unchanged: 'Nothing was changed.' };
