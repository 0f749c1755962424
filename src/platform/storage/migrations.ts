// How data of an earlier release becomes today's. Each chain only ever gains steps at its end.
// A game's own save has its chain beside its schema.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import type { Migration } from '../../lib/formats.ts';

export const PLAYER_STORES = ['settings', 'saves', 'results', 'bests', 'works', 'damaged'] as const;
/** Every database has these too, but only the device's fills them. */
export const DEVICE_STORES = ['media', 'blobs', 'players', 'removed'] as const;
/** The stores that the last step leaves. */
export const STORES = [...PLAYER_STORES, ...DEVICE_STORES] as const;
export type StoreName = (typeof STORES)[number];

/** Stored values are unknown until they have been validated. */
export type Stores = Record<
  StoreName,
  { key: IDBValidKey; value: unknown; indexes: Record<string, IDBValidKey> }
>;

/** It may await the transaction's own requests, and nothing else. */
export type DatabaseStep = (
  database: IDBPDatabase<Stores>,
  transaction: IDBPTransaction<Stores, StoreName[], 'versionchange'>,
) => void | Promise<void>;

export type RecordKind = 'save' | 'result' | 'best' | 'media' | 'work';

/** Stores and indexes. The first step makes version 1 from nothing. */
export const DATABASE_STEPS: readonly DatabaseStep[] = [
  (database, transaction): void => {
    // Keys lie outside the values, so a record can be found however damaged it is.
    for (const name of ['settings', 'saves', 'results', 'bests', 'media', 'blobs', 'damaged'] as const)
      database.createObjectStore(name);
    transaction.objectStore('saves').createIndex('unfinished', 'unfinishedAt');
    const results = transaction.objectStore('results');
    results.createIndex('top', ['mode', 'standing', 'date']);
    results.createIndex('recent', ['mode', 'date']);
    results.createIndex('variant', ['mode', 'variant', 'date']);
    transaction.objectStore('media').createIndex('recent', ['kind', 'addedAt']);
  },
  (database): void => {
    for (const name of ['players', 'removed', 'works'] as const) database.createObjectStore(name);
  },
];

/**
 * The records' `format`, with a migration for each kind that the step changes. They run as a record is read,
 * so a change to a field that an index uses needs a database step as well.
 */
export const RECORD_STEPS: readonly Partial<Record<RecordKind, Migration>>[] = [];

interface BackupStep {
  /** The format of the records in a file of the version that this step leads to. */
  recordFormat: number;
  /** For the file's own layout, where that changes. Its records go through their own steps afterwards. */
  file?: Migration;
}

export const BACKUP_STEPS: readonly BackupStep[] = [
  // With no players, the records are those of whoever restores them.
  { recordFormat: 1, file: (old) => ({ ...(old as object), players: [] }) },
];
