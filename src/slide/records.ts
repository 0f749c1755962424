import { type Best, listBests, type Result, readBest, recentResults } from '../platform/storage/results.ts';
import { parseVariant, type Variant } from './variant.ts';

const AVERAGED_GAMES = 5;

interface Effort {
  moves: number;
  ms: number;
}

/** The records of one size. Games with hints count towards neither figure. */
export interface Standing {
  /** The fewest moves and the least time, which may come from different games. */
  best: Effort;
  /** Over the last five games, or as many as there are. */
  average: Effort;
  /** The results averaged, newest first. */
  latest: Result[];
}

export async function readStanding(mode: string, variant: string): Promise<Standing | undefined> {
  const best = await readBest(mode, variant);
  return best && standingOf(best);
}

/** Every size with a record, the smallest first. */
export async function listStandings(mode: string): Promise<(Standing & { variant: Variant })[]> {
  const found = await Promise.all(
    (await listBests(mode)).map(async (best) => {
      const variant = parseVariant(best.variant);
      const standing = await standingOf(best);
      return variant && standing ? [{ ...standing, variant }] : [];
    }),
  );
  const cells = ({ variant }: { variant: Variant }): number => variant.rows * variant.columns;
  return found.flat().sort((a, b) => cells(a) - cells(b));
}

async function standingOf({ mode, variant, moves, ms, runs }: Best): Promise<Standing | undefined> {
  if (moves === undefined || ms === undefined) return undefined;
  const latest = await latestRanked(mode, variant, runs);
  const mean = (figure: keyof Effort): number =>
    latest.reduce((sum, result) => sum + result[figure], 0) / Math.max(1, latest.length);
  return { best: { moves, ms }, average: { moves: mean('moves'), ms: mean('ms') }, latest };
}

/** Looks further back only while games with hints are in the way. */
async function latestRanked(mode: string, variant: string, runs: number): Promise<Result[]> {
  for (let limit = 2 * AVERAGED_GAMES; ; limit *= 4) {
    const ranked = (await recentResults(mode, limit, variant)).filter((result) => result.ranked);
    if (ranked.length >= AVERAGED_GAMES || limit >= runs) return ranked.slice(0, AVERAGED_GAMES);
  }
}
