// The one list of modes. It loads none of them, so that Home can show them all at once.

import type { ComponentType } from 'preact';
import { linkFormat } from '../link/save.ts';
import { formatDay } from '../locales/format.ts';
import type { BootText, RestText } from '../locales/index.ts';
import { bootText } from '../locales/text.ts';
import type { SaveFormat, Summary } from '../platform/storage/saves.ts';
import type { EndingOffer } from '../play/screen/parts.ts';
import type { IconName } from '../ui/art-names.ts';
import type { ScreenProps } from '../ui/route.ts';

export type ModeId = keyof BootText['modes'];

interface Entry {
  /** Names the mode's strings, and begins each of its routes: `#/ID/…`, and `#/scores/ID`. */
  id: ModeId;
  icon: IconName;
  /** The save slots that are the mode's. Their names are stored, and must never change. */
  slots: readonly Slots[];
  /** Each slot holds one board, the same at every try, whose help a restore must keep counting. */
  fixed?: true;
  screen(): Promise<{ Screen: ComponentType<ScreenProps> }>;
  /** The screen comes with the app, and reads only the boot strings. */
  bundled?: true;
  /** What its results are filed under, where that is more than its id. */
  filedAs?: readonly string[];
  /** Its page in Scores. */
  scores?(): Promise<{ Scores: ComponentType<{ mode: string }> }>;
  /** Tells of the player's progress on Home, in place of the usual caption. It may read only the boot strings. */
  caption?(): Promise<string | undefined>;
  /** A button that it adds to the endings of other modes' boards. */
  offer?(): Promise<{ Offer: EndingOffer }>;
}

/** The place is where a player finds the mode, and decides where Help explains it. */
export type Mode = Entry &
  (
    | { place: 'home'; id: keyof RestText['help']['modes'] }
    | { place: 'settings'; id: keyof RestText['help']['extras'] }
  );

interface Slots {
  names: RegExp;
  format(): Promise<SaveFormat<unknown>>;
  /** What is said of a save, after the mode's name. */
  describe(summary: Summary): (string | false | undefined)[];
}

/** Where a new player's Play leads. */
export const FIRST_ROUTE = '/classic';

/** In the order that the screens list them. */
export const MODES: readonly Mode[] = [
  {
    id: 'classic',
    place: 'home',
    icon: 'man-mage',
    slots: [
      linkSlots(
        /^classic$/,
        ({ variant }) => Object.entries(bootText().levels).find(([id]) => id === variant)?.[1],
      ),
    ],
    screen: () => import('./classic/screen.tsx'),
    bundled: true,
    scores: () => import('./classic/scores.tsx'),
  },
  {
    id: 'animals',
    place: 'home',
    icon: 'panda',
    slots: [linkSlots(/^animals$/)],
    screen: () => import('./animals/screen.tsx'),
    scores: () => import('./animals/scores.tsx'),
  },
  {
    id: 'arcade',
    place: 'home',
    icon: 'joystick',
    slots: [linkSlots(/^arcade$/)],
    screen: () => import('./arcade/screen.tsx'),
    scores: () => import('../link/leaderboard.tsx'),
  },
  {
    id: 'journey',
    place: 'home',
    icon: 'world-map',
    slots: [linkSlots(/^journey-/, ({ stage }) => bootText().game.levelNumber(stage))],
    screen: () => import('./journey/screen.tsx'),
    scores: () => import('./journey/scores.tsx'),
    caption: async () => (await import('./journey/progress.ts')).readCaption(),
  },
  {
    id: 'daily',
    place: 'home',
    icon: 'sun',
    slots: [linkSlots(/^daily-link-/, nameDay), slideSlots(/^daily-slide-/, nameDay)],
    fixed: true,
    screen: () => import('./daily/screen.tsx'),
    filedAs: ['daily', 'daily-slide'],
    scores: () => import('./daily/scores.tsx'),
    caption: async () => (await import('./daily/streak.ts')).readCaption(),
  },
  {
    id: 'slide',
    place: 'home',
    icon: 'framed-picture',
    slots: [slideSlots(/^slide(-given)?$/)],
    screen: () => import('./slide/screen.tsx'),
    scores: () => import('./slide/scores.tsx'),
  },
  {
    id: 'free',
    place: 'home',
    icon: 'artist-palette',
    slots: [linkSlots(/^(free|linked)$/)],
    screen: () => import('./free/screen.tsx'),
    scores: () => import('./free/scores.tsx'),
  },
  {
    id: 'duel',
    place: 'home',
    icon: 'crossed-swords',
    slots: [{ ...linkSlots(/^duel$/), format: async () => (await import('./duel/save.ts')).duelFormat }],
    screen: () => import('./duel/screen.tsx'),
    scores: () => import('./duel/scores.tsx'),
  },
  {
    id: 'challenge',
    place: 'settings',
    icon: 'link',
    slots: [linkSlots(/^challenge-link-/), slideSlots(/^challenge-slide-/)],
    fixed: true,
    screen: () => import('./challenge/screen.tsx'),
    offer: () => import('./challenge/offer.tsx'),
  },
];

export function modesIn<Place extends Mode['place']>(place: Place): Extract<Mode, { place: Place }>[] {
  return MODES.filter((mode): mode is Extract<Mode, { place: Place }> => mode.place === place);
}

/** Undefined for a slot that only a newer release knows. */
export function ownerOf(slot: string): { mode: Mode; slots: Slots } | undefined {
  return MODES.flatMap((mode) => mode.slots.map((slots) => ({ mode, slots }))).find(({ slots }) =>
    slots.names.test(slot),
  );
}

/** A saved game in a few words: its mode's name, and then how it stands. */
export function describeGame({ slot, summary }: { slot: string; summary: Summary }): string[] {
  const owner = ownerOf(slot);
  const words = owner ? [bootText().modes[owner.mode.id].name, ...owner.slots.describe(summary)] : [];
  return words.flatMap((word) => word || []);
}

function linkSlots(names: RegExp, nameStage = numberStage): Slots {
  return {
    names,
    format: async () => linkFormat,
    describe: (summary) => [nameStage(summary), summary.left > 0 && bootText().game.pairsLeft(summary.left)],
  };
}

function numberStage({ stage }: Summary): string | undefined {
  return stage > 1 ? bootText().game.stage(stage) : undefined;
}

function nameDay({ variant }: Summary): string | undefined {
  return formatDay(variant, { month: 'short', day: 'numeric' });
}

function nameSize({ variant }: Summary): string | undefined {
  return /^(\d+)x(\d+)\b/.exec(variant)?.slice(1).join('×');
}

function slideSlots(names: RegExp, namePuzzle = nameSize): Slots {
  return {
    names,
    format: async () => (await import('../slide/save.ts')).slideFormat,
    describe: (summary) => [namePuzzle(summary), bootText().game.piecesLeft(summary.left)],
  };
}
