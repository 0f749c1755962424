import { settings } from '../platform/settings.ts';
import {
  type Best,
  nameResult,
  type Result,
  readBest,
  recentResults,
  topResults,
} from '../platform/storage/results.ts';

export type { Best, Result };

const MAX_NAME_LENGTH = 24;

/** What a game knows of its own result. */
export type Tally = Pick<Result, 'mode' | 'variant' | 'outcome' | 'ranked' | 'ms' | 'moves'> &
  Partial<Pick<Result, 'score' | 'stage' | 'hints' | 'shuffles' | 'undos' | 'stars'>>;

export function toResult(id: string, tally: Tally): Result {
  const now = new Date();
  const blank = { score: 0, stage: 1, hints: 0, shuffles: 0, undos: 0, stars: 0 };
  return { ...blank, ...tally, ...momentOf(now), id, name: settings.name.peek() };
}

/** An instant, with where it fell on the player's own calendar and clock. */
export type Moment = Pick<Result, 'date' | 'day' | 'zone'>;

export function momentOf(date: Date): Moment {
  return { date: date.getTime(), day: localDay(date), zone: 0 - date.getTimezoneOffset() };
}

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function localDay(date: Date): string {
  const pad = (part: number): string => String(part).padStart(2, '0');
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

/** A figure of which less is better. */
export type Measure = 'ms' | 'moves';

/** Whether a stored result tops its leaderboard or, where there is no score, is the best of several ranked wins. */
export async function isRecord(result: Result, measures: readonly Measure[]): Promise<boolean> {
  if (!result.ranked) return false;
  if (result.score > 0) return (await topResults(result.mode, 1))[0]?.id === result.id;
  const best = await readBest(result.mode, result.variant);
  if (!best || !isRankedWin(result) || !measures.some((measure) => best[measure] === result[measure]))
    return false;
  return (await latestRankedWins(best, 2)).length > 1;
}

/** Newest first. It looks further back only while other results are in the way. */
export async function latestRankedWins({ mode, variant, runs }: Best, count: number): Promise<Result[]> {
  for (let limit = 2 * count; ; limit *= 4) {
    const wins = (await recentResults(mode, limit, variant)).filter(isRankedWin);
    if (wins.length >= count || limit >= runs) return wins.slice(0, count);
  }
}

function isRankedWin({ ranked, outcome }: Result): boolean {
  return ranked && outcome === 'won';
}

/** Of the ranked wins on one variant. */
export async function readBestTime(mode: string, variant: string): Promise<number | undefined> {
  return (await readBest(mode, variant))?.ms;
}

/** Cuts a name to its limit, counting an emoji or an accented letter as one character. */
export function clipName(name: string): string {
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    : [...name];
  return characters.slice(0, MAX_NAME_LENGTH).join('');
}

export async function signResult(id: string, typed: string): Promise<void> {
  const name = clipName(typed.trim());
  settings.name.choose(name);
  await nameResult(id, name);
}
