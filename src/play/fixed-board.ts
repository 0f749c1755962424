import { pruneSaves } from '../platform/storage/prune.ts';
import { recentResults } from '../platform/storage/results.ts';
import type { Help } from './help.ts';
import type { Filing } from './run.ts';

interface Names extends Pick<Filing, 'id' | 'route'> {
  /** What the slots of all such boards begin with. */
  series: string;
  /** Tells this board from the others, in its slot's name and in its results. */
  variant: string;
}

/** A board that is the same at every try, with a slot of its own so that opening one never ends another. */
export function fixedBoard({ id, route, series, variant }: Names): Required<Omit<Filing, 'repeats'>> {
  const slot = series + variant;
  return {
    id,
    slot,
    route,
    fixed: {
      prune: () => pruneSaves(series, slot),
      async helpSoFar(lastTry): Promise<Help> {
        // Each try starts from the count of the one before, and a win's count outlives its save.
        const tries = [lastTry, ...(await recentResults(id, 1, variant))];
        const most = (kind: keyof Help): number => Math.max(...tries.map((help) => help?.[kind] ?? 0));
        return { hints: most('hints'), shuffles: most('shuffles'), undos: most('undos') };
      },
    },
  };
}
