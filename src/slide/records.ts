import { type Best, listBests, type Result, readBest } from '../platform/storage/results.ts';
import { latestRankedWins } from '../play/records.ts';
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

async function standingOf(best: Best): Promise<Standing | undefined> {
  const { moves, ms } = best;
  if (moves === undefined || ms === undefined) return undefined;
  const latest = await latestRankedWins(best, AVERAGED_GAMES);
  const mean = (figure: keyof Effort): number =>
    latest.reduce((sum, result) => sum + result[figure], 0) / Math.max(1, latest.length);
  return { best: { moves, ms }, average: { moves: mean('moves'), ms: mean('ms') }, latest };
}
