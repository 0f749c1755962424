// The decks that need no typing. Gifts and saves hold their ids, which must never change.
import { effect } from '@preact/signals';
import { listOf } from '../../../link/board/faces.ts';
import { CHOSEN_SETS, type ListedFace } from '../../../link/tile-sets.ts';
import { LANGUAGES, type Language, LOCALES } from '../../../locales/index.ts';
import { restText } from '../../../locales/text.ts';
import type { Pair } from '../save.ts';

type TileSet = (typeof CHOSEN_SETS)[number];
type Fact = [question: string, answer: number];

export const NAMED_SETS = ['animals', 'food', 'characters'] as const;

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const sums = (totals: number[], least: number): Fact[] =>
  totals.flatMap((total) => range(least, total - least).map((a): Fact => [`${a}+${total - a}`, total]));

const tables = (factors: number[], last = 10): Fact[] =>
  factors.flatMap((a) => range(2, last).map((b): Fact => [`${a}×${b}`, a * b]));

const SUMS = {
  'sums-10': () => sums(range(2, 10), 1),
  'sums-20': () => sums(range(9, 20), 2),
  'minus-20': () => range(10, 20).flatMap((a) => range(2, 9).map((b): Fact => [`${a}−${b}`, a - b])),
  'sums-100': () => sums(range(30, 100), 11),
  'times-easy': () => tables([2, 5, 10]),
  'times-middle': () => tables([3, 4, 6]),
  'times-hard': () => tables([7, 8, 9]),
  'times-12': () => tables(range(2, 12), 12),
};

export type SumsId = keyof typeof SUMS;
export const SUMS_IDS = Object.keys(SUMS) as SumsId[];

export type Ready =
  | { kind: 'sums'; id: SumsId }
  | { kind: 'names'; set: TileSet; language: Language }
  /** Equal pictures, as in any other mode. */
  | { kind: 'tiles'; set: TileSet };

export const tilesId = (set: TileSet): string => `tiles-${set}`;
export const namesId = (set: TileSet, language: Language): string => `names-${set}-${language.toLowerCase()}`;

const READY = new Map<string, Ready>([
  ...SUMS_IDS.map((id): [string, Ready] => [id, { kind: 'sums', id }]),
  ...CHOSEN_SETS.map((set): [string, Ready] => [tilesId(set), { kind: 'tiles', set }]),
  ...NAMED_SETS.flatMap((set) =>
    LANGUAGES.map((language): [string, Ready] => [namesId(set, language), { kind: 'names', set, language }]),
  ),
]);

export function allReady(): [id: string, ready: Ready][] {
  return [...READY];
}

export function findReady(id: string): Ready | undefined {
  return READY.get(id);
}

export function nameReady(ready: Ready): string {
  const { workshop, settings } = restText();
  if (ready.kind === 'sums') return workshop.ready.sums[ready.id];
  const set = settings.tileSets[ready.set];
  return ready.kind === 'tiles' ? set : `${set} · ${LOCALES[ready.language].name}`;
}

/** Every pair that the deck has, of which a run takes some. */
export async function readyPairs(ready: Ready): Promise<Pair[]> {
  if (ready.kind === 'sums')
    return SUMS[ready.id]().map(([text, answer]) => [{ text }, { text: `${answer}` }]);
  const { set } = ready;
  const pictures = (await facesIn(set)).map(([picture]) => ({ set, picture }));
  if (ready.kind === 'tiles') return pictures.map((side) => [side, side]);
  const { boot, rest } = LOCALES[ready.language];
  const names = { ...(await boot()).faces, ...(await rest()).faces };
  return pictures.map((side) => [side, { text: names[side.picture] }]);
}

/** Without those that a set borrows for a large board, which come from other packs. */
const OWN_FACES: Record<TileSet, number> = { characters: 23, animals: 36, food: 36, mahjong: 36 };

function facesIn(set: TileSet): Promise<ListedFace[]> {
  return new Promise((resolve) => {
    effect(() => {
      if (listOf(set).length > 0) resolve(listOf(set).slice(0, OWN_FACES[set]));
    });
  });
}
