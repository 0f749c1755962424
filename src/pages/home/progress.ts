import { MODES, type ModeId } from '../../modes/index.ts';
import { hasResults } from '../../platform/storage/results.ts';
import { type ListedSave, listSaves } from '../../platform/storage/saves.ts';

/** The game that was played last, of those that have not ended; null for none. */
export async function readLatestGame(): Promise<ListedSave | null> {
  return (await listSaves()).find(({ summary }) => summary.started) ?? null;
}

/** The captions that tell of the player's own progress. A new player has none, and is spared their code. */
export async function readCaptions(): Promise<Partial<Record<ModeId, string>>> {
  if (!(await hasResults())) return {};
  const captions = MODES.map(async ({ id, caption }) => [id, await caption?.().catch(() => undefined)]);
  return Object.fromEntries(await Promise.all(captions));
}
