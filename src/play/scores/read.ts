import { listBests, recentResults, topResults } from '../../platform/storage/results.ts';
import type { Best, Result } from '../records.ts';

/** How many results a chart shows. */
export const CHART_LENGTH = 12;

/** The top places by score, and the latest runs. */
export async function readLeaderboard(
  mode: string,
  places: number,
): Promise<{ top: Result[]; recent: Result[] }> {
  const [top, recent] = await Promise.all([topResults(mode, places), recentResults(mode, CHART_LENGTH)]);
  return { top, recent };
}

/** The best on each variant, and the latest results, newest first. */
export async function readRecords(
  mode: string,
  length = CHART_LENGTH,
): Promise<{ bests: Best[]; recent: Result[] }> {
  const [bests, recent] = await Promise.all([listBests(mode), recentResults(mode, length)]);
  return { bests, recent };
}

/** Like `readRecords`, but with the results of the variant played last alone, whose times can be compared. */
export async function readLastVariant(mode: string): Promise<{ bests: Best[]; recent: Result[] }> {
  const [latest] = await recentResults(mode, 1);
  const [bests, recent] = await Promise.all([
    listBests(mode),
    recentResults(mode, CHART_LENGTH, latest?.variant),
  ]);
  return { bests, recent };
}
