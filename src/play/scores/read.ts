import { type Player, players } from '../../platform/players/current.ts';
import { recency } from '../../platform/storage/records.ts';
import { listBests, recentResults, topResults } from '../../platform/storage/results.ts';
import type { Best, Result } from '../records.ts';

/** How many results a chart shows. */
export const CHART_LENGTH = 12;

interface Records {
  bests: Best[];
  recent: Result[];
}

export interface Owned {
  result: Result;
  player: Player;
}

/** What `read` finds in each player's database, together. */
async function readEveryones(read: (database: string) => Promise<Result[]>): Promise<Owned[]> {
  const found = players
    .peek()
    .map(async (player) => (await read(player.database)).map((result) => ({ result, player })));
  return (await Promise.all(found)).flat();
}

/** The top places by score of everyone on the device, the earlier first on a tie. */
export async function readLeaderboard(mode: string, places: number): Promise<Owned[]> {
  const all = await readEveryones((database) => topResults(mode, places, database));
  return all.sort(({ result: a }, { result: b }) => b.score - a.score || a.date - b.date).slice(0, places);
}

/** All of everyone's, newest first. */
export async function readEveryResult(mode: string): Promise<Result[]> {
  const all = await readEveryones((database) => recentResults(mode, Infinity, undefined, database));
  return all.map(({ result }) => result).sort((a, b) => recency(b.date) - recency(a.date));
}

/** Newest first. */
export function readRecent(mode: string, length = CHART_LENGTH): Promise<Result[]> {
  return recentResults(mode, length);
}

/** The best on each variant, and the latest results: of one variant, where it is named. */
export async function readRecords(mode: string, length = CHART_LENGTH, variant?: string): Promise<Records> {
  const [bests, recent] = await Promise.all([listBests(mode), recentResults(mode, length, variant)]);
  return { bests, recent };
}

/** The current player's best score, where they have a ranked one. */
export async function readBestScore(mode: string): Promise<number | undefined> {
  return (await topResults(mode, 1))[0]?.score;
}

/** With the results of the variant played last alone, whose times can be compared, and its best time. */
export async function readLastVariant(mode: string): Promise<Records & { best: number | undefined }> {
  const [latest] = await readRecent(mode, 1);
  const records = await readRecords(mode, CHART_LENGTH, latest?.variant);
  return { ...records, best: records.bests.find(({ variant }) => variant === latest?.variant)?.ms };
}
