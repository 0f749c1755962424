import { collectAll } from './damaged.ts';
import { attempt, inTurn } from './database.ts';
import { readSave, recency } from './records.ts';

const IDLE_SAVES = 10;

/** Of the slots whose names begin with `series`, keeps the one that is `opening`, every game in play, and the latest few of the others. */
export function pruneSaves(series: string, opening: string): Promise<unknown> {
  return inTurn(() =>
    attempt('game', ['saves'], 'readwrite', async (transaction) => {
      const saves = transaction.objectStore('saves');
      const all = await collectAll(saves, readSave, IDBKeyRange.bound(series, `${series}\uffff`));
      const idle = all.filter(({ slot, summary }) => slot !== opening && (summary.ended || !summary.started));
      idle.sort((a, b) => recency(b.savedAt) - recency(a.savedAt));
      for (const { slot } of idle.slice(IDLE_SAVES)) await saves.delete(slot);
    }),
  );
}
