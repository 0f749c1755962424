import { listBests, recentResults, topResults } from '../../platform/storage/results.ts';
import type { Best, Result } from '../records.ts';

/** How many results a chart shows. */
export const CHART_LENGTH = 12;

interface Records {
  bests: Best[];
  recent: Result[];
}

/** The top places by score, and the latest runs. */
export async function readLeaderboard(
  mode: string,
  places: number,
): Promise<{ top: Result[]; recent: Result[] }> {
  const [top, recent] = await Promise.all([topResults(mode, places), readRecent(mode)]);
  return { top, recent };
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

/** With the results of the variant played last alone, whose times can be compared, and its best time. */
export async function readLastVariant(mode: string): Promise<Records & { best: number | undefined }> {
  const [latest] = await readRecent(mode, 1);
  const records = await readRecords(mode, CHART_LENGTH, latest?.variant);
  return { ...records, best: records.bests.find(({ variant }) => variant === latest?.variant)?.ms };
}
