import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';

/** Like the real one, it lists its keys as its own properties. */
class FakeLocalStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export function newDevice() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', new FakeLocalStorage());
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem() {} });
}

beforeEach(newDevice);
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** A fresh copy of the modules: it shares the device's storage with other tabs, and nothing else. */
export async function openTab() {
  vi.resetModules();
  const { inTurn, transact } = await import('../../../src/platform/storage/database.ts');
  const { holdResult } = await import('../../../src/platform/storage/ledger.ts');
  const { allMedia, usageOf } = await import('../../../src/platform/storage/media-records.ts');
  const { settle } = await import('../../../src/platform/storage/notes.ts');
  const { ownDatabase } = await import('../../../src/platform/storage/own.ts');
  const { connect } = await import('../../../src/platform/storage/connection.ts');
  const results = await import('../../../src/platform/storage/results.ts');
  return {
    ownDatabase,
    connect: (name = ownDatabase()) => connect(name),
    ...(await import('../../../src/platform/storage/migrations.ts')),
    ...(await import('../../../src/platform/storage/trouble.ts')),
    ...(await import('../../../src/platform/storage/settings.ts')),
    ...(await import('../../../src/platform/storage/saves.ts')),
    ...(await import('../../../src/platform/storage/media.ts')),
    ...(await import('../../../src/platform/storage/works.ts')),
    ...results,
    /** Stores a result with no save to go with it. */
    async addResult(result) {
      holdResult(ownDatabase(), result);
      await inTurn(() => settle(ownDatabase()));
    },
    async countResults(mode, variant?) {
      const bests = variant ? [await results.readBest(mode, variant)] : await results.listBests(mode);
      return bests.reduce((sum, { runs }) => sum + runs, 0);
    },
    mediaUsage: async () => usageOf(await transact(['media'], 'readonly', allMedia)),
  };
}

/** Reaches the database behind the app's back. */
export async function raw(work, name = 'lianlian') {
  const database = await openDB(name);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export const stored = (store, name?) => raw((database) => database.getAll(store), name);
export const plant = (store, key, value, name?) => raw((database) => database.put(store, value, key), name);

/** Makes writes to a store (or to all) fail until the returned spy is restored. */
export function failWrites(name, store?, times = Infinity) {
  const put = IDBObjectStore.prototype.put;
  let left = times;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if ((store ?? this.name) === this.name && left-- > 0) throw new DOMException('Test failure', name);
    return put.apply(this, args);
  });
}

export const fillUp = (store?) => failWrites('QuotaExceededError', store);

export function refuseStorage() {
  return vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Test failure', 'SecurityError');
  });
}

export const format = {
  version: 1,
  parse(data) {
    if (!Number.isInteger(data?.moves)) throw new Error('No moves');
    return data;
  },
  reach: ({ moves, undos = 0, way = '' }) => ({ moves, undos, board: 1, way }),
};

export function save(moves, runId = 'run', summary = {}) {
  const usual = { route: '#/classic', mode: 'classic', variant: 'easy', stage: 1, left: 90 - moves * 2 };
  return { runId, summary: { ...usual, started: moves > 0, ended: false, ...summary }, game: { moves } };
}

export function result(id, changes = {}) {
  return {
    id,
    mode: 'classic',
    variant: 'easy',
    date: 1000,
    outcome: 'won',
    ranked: true,
    score: 100,
    stage: 1,
    ms: 60_000,
    moves: 45,
    hints: 0,
    shuffles: 0,
    undos: 0,
    stars: 0,
    name: '',
    day: '2026-03-01',
    ...changes,
  };
}

export const bytes = (...values) => Uint8Array.from(values).buffer;

export function picture(name, changes = {}) {
  return {
    kind: 'picture',
    name,
    type: 'image/jpeg',
    width: 4,
    height: 3,
    thumbnail: bytes(9, 8),
    ...changes,
  };
}

export const workFormat = {
  version: 2,
  parse(data, version) {
    if (typeof data?.text !== 'string') throw new Error('No text');
    return version === 1 ? { text: data.text.toUpperCase() } : data;
  },
};

export function workRecord(id, text, changes = {}) {
  return { format: 1, id, version: 2, editedAt: 1000, work: { text }, ...changes };
}

export const writeText = (tab, id, text) => tab.writeWork(id, { text }, workFormat);

/** The text of each work, by id. */
export async function texts(tab) {
  return Object.fromEntries((await tab.listWorks(workFormat)).map(({ id, work }) => [id, work.text]));
}

export function setClock(now) {
  vi.useFakeTimers({ toFake: ['Date'], now });
}
