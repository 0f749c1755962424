import type { Mode } from '../../modes/index.ts';
import { recentResults } from '../../platform/storage/results.ts';

/** The first of these modes that has a result. */
export async function firstPlayed<Listed extends Pick<Mode, 'id' | 'filedAs'>>(
  modes: readonly Listed[],
): Promise<Listed | undefined> {
  for (const mode of modes) {
    for (const id of mode.filedAs ?? [mode.id]) if ((await recentResults(id, 1)).length > 0) return mode;
  }
  return undefined;
}
