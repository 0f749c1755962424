import { transact, type Writing } from '../storage/database.ts';
import { settleWorks } from '../storage/held-works.ts';
import { PLAYER_STORES } from '../storage/migrations.ts';
import { settle } from '../storage/notes.ts';
import { gatherRecords } from './gather.ts';
import { mergeGames } from './merge-games.ts';
import { mergeResults } from './merge-results.ts';
import { mergeWorks } from './merge-works.ts';
import type { Formats } from './standing.ts';

/** Adds one database's games, results and works to another's, by the rules of a restore. Call it in turn. */
export async function joinRecords(from: string, into: string, formats: Formats): Promise<void> {
  const records = await gatherRecords(from);
  const merge = async (transaction: Writing): Promise<void> => {
    await mergeResults(transaction, records.results);
    await mergeWorks(transaction, records.works);
    await mergeGames(transaction, records, formats, {});
  };
  await settle(into);
  await settleWorks(into);
  await transact(PLAYER_STORES, 'readwrite', merge, into);
}
