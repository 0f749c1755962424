import { type Best, listBests, type Result, readBest, recentResults } from '../platform/storage/results.ts';
import { isRankedWin } from '../play/records.ts';
import { parseVariant, type Variant } from './variant.ts';

const AVERAGED_GAMES = 5;

interface Effort {
  moves: number;
  ms: number;
}

/** The records of one size. Games with hints count towards neither the best nor the average. */
export interface Standing {
  /** The fewest moves and the least time, which may come from different games. */
  best: Effort;
  /** Over the last five games, or as many as there are. */
  average: Effort;
  /** The results averaged, newest first. */
  latest: Result[];
  /** The last game, with hints or without. */
  last: Result | undefined;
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

async function standingOf(best: Best): Promise<Standing | undefined> {
  const { moves, ms } = best;
  if (moves === undefined || ms === undefined) return undefined;
  const recent = await lookBack(best);
  const latest = recent.filter(isRankedWin).slice(0, AVERAGED_GAMES);
  const mean = (figure: keyof Effort): number =>
    latest.reduce((sum, result) => sum + result[figure], 0) / Math.max(1, latest.length);
  return { best: { moves, ms }, average: { moves: mean('moves'), ms: mean('ms') }, latest, last: recent[0] };
}

/** Newest first, as far back as the average needs. */
async function lookBack({ mode, variant, runs }: Best): Promise<Result[]> {
  for (let limit = 2 * AVERAGED_GAMES; ; limit *= 4) {
    const results = await recentResults(mode, limit, variant);
    if (results.filter(isRankedWin).length >= AVERAGED_GAMES || limit >= runs) return results;
  }
}
