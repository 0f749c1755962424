// A made-up next release, which changes every stored format, opens the files of the first.
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { migrate } from '../../../src/lib/formats.ts';
import { format, openTab, plant, raw, result, save, stored } from './device.ts';

const MIGRATIONS = '../../../src/platform/storage/migrations.ts';
const LINK_SAVE = '../../../src/link/save.ts';

const fixture = (name) => readFileSync(new URL(`../backup/fixtures/${name}.txt`, import.meta.url), 'utf8');

afterEach(() => {
  vi.doUnmock(MIGRATIONS);
  vi.doUnmock(LINK_SAVE);
});

async function playInFirstRelease() {
  const tab = await openTab();
  await tab.connect();
  for (const line of fixture('played-database-v1').trim().split('\n')) await plant(...JSON.parse(line));
  return tab;
}

/** A tab of a release whose chains have these further steps. */
async function openRelease({ database = [], records = [], backup = [] }) {
  vi.doMock(MIGRATIONS, async (original) => {
    const today = await original();
    return {
      ...today,
      DATABASE_STEPS: [...today.DATABASE_STEPS, ...database],
      RECORD_STEPS: [...today.RECORD_STEPS, ...records],
      BACKUP_STEPS: [...today.BACKUP_STEPS, ...backup],
    };
  });
  return { ...(await openTab()), ...(await import('../../../src/pages/settings/backup.ts')) };
}

describe('a chain', () => {
  const chain = [(text) => `${text}2`, (text) => `${text}3`];

  test('runs the steps after the stored version, in order', () => {
    expect([1, 2, 3].map((version) => migrate('v', version, chain))).toEqual(['v23', 'v3', 'v']);
  });

  test.each([0, 4, 1.5, -1, '1', undefined])('refuses version %s', (version) => {
    expect(() => migrate('v', version, chain)).toThrow('no version');
  });
});

describe('the database', () => {
  const addNames = async (database, transaction) => {
    const results = await transaction.objectStore('results').getAll();
    const names = database.createObjectStore('names');
    for (const { name } of results) await names.add(name, name);
  };

  test('runs only the new step, and keeps all that it held', async () => {
    await playInFirstRelease();
    const before = await stored('saves');
    const tab = await openRelease({ database: [addNames] });
    expect((await tab.connect()).version).toBe(3);
    expect(await stored('names')).toEqual(['小明']);
    expect(await stored('saves')).toEqual(before);
  });

  test('runs every step on a new device', async () => {
    const tab = await openRelease({ database: [addNames] });
    expect([...(await tab.connect()).objectStoreNames].sort()).toEqual([...tab.STORES, 'names'].sort());
  });

  test('stays as it was where a step fails half-way', async () => {
    await playInFirstRelease();
    const fails = async (_, transaction) => {
      await transaction.objectStore('saves').clear();
      throw new Error('Half-way');
    };
    const tab = await openRelease({ database: [fails] });
    await expect(tab.connect()).rejects.toThrow();
    expect(await raw((database) => database.version)).toBe(2);
    expect(await stored('saves')).toHaveLength(11);
  });
});

describe('records', () => {
  /** Format 2 counts moves in tenths. A best has them only after a win. */
  const inTenths = (old) => ({ ...old, moves: old.moves && old.moves * 10 });
  const records = [{ result: inTenths, best: inTenths }];

  test('of format 1 are read through the step, and new ones are written in format 2 and left alone', async () => {
    const first = await playInFirstRelease();
    await first.addResult(result('won', { moves: 5, date: 2 }));
    await first.addResult(result('helped', { moves: 2, date: 1, ranked: false }));
    const tab = await openRelease({ records });
    await tab.addResult(result('new', { moves: 70, date: 0 }));
    expect((await tab.recentResults('classic', 9)).map(({ moves }) => moves)).toEqual([10, 50, 20, 70]);
    expect(await tab.readBest('classic', 'easy')).toMatchObject({ runs: 4, moves: 50 });
    expect(await tab.listSaves()).toHaveLength(11);
    expect((await stored('results')).map(({ format }) => format).sort()).toEqual([1, 1, 1, 2]);
    expect(await stored('damaged')).toEqual([]);
  });

  test('that a closing page of the first release left in a note are adopted', async () => {
    const first = await openTab();
    const { holdResult } = await import('../../../src/platform/storage/ledger.ts');
    const slot = await first.openSlot('classic', format);
    holdResult('lianlian', result('last', { moves: 5 }));
    slot.flushOnHide(save(4));
    const tab = await openRelease({ records });
    expect((await tab.openSlot('classic', format)).saved.game).toEqual({ moves: 4 });
    expect(await stored('results')).toMatchObject([{ format: 2, moves: 50 }]);
  });

  test('on which a step throws are set aside whole', async () => {
    await playInFirstRelease();
    const before = await stored('results');
    const tab = await openRelease({ records: [{ result: (old) => old.missing.field }] });
    expect(await tab.recentResults('classic', 9)).toEqual([]);
    expect((await stored('damaged')).map(({ value }) => value)).toEqual(before);
  });
});

describe('a backup', () => {
  const records = [
    { result: (old) => ({ ...old, moves: old.moves * 10 }) },
    { result: (old) => ({ ...old, moves: old.moves + 1 }) },
  ];
  const backup = [{ recordFormat: 2, file: (old) => ({ ...old, createdAt: 2 }) }, { recordFormat: 3 }];
  const firstFile = () => new Blob([fixture('played-backup-v1')]);

  test('of any earlier version takes each later step once', async () => {
    const second = await openRelease({ records: records.slice(0, 1), backup: backup.slice(0, 1) });
    await second.restore(await second.openBackup(firstFile()));
    expect(await second.topResults('classic', 9)).toMatchObject([{ moves: 10 }]);
    expect(await second.listSaves()).toHaveLength(11);
    const secondFile = await second.makeBackup();
    const { version, createdAt } = JSON.parse(await secondFile.text());
    expect(version).toBe(3);

    const third = await openRelease({ records, backup });
    expect(await third.openBackup(firstFile())).toMatchObject({
      createdAt: 2,
      parts: [{ results: [{ moves: 11 }] }],
    });
    expect(await third.openBackup(secondFile)).toMatchObject({
      createdAt,
      parts: [{ results: [{ moves: 11 }] }],
    });
  });

  test('of today’s version is known to hold today’s records', async () => {
    const { BACKUP_STEPS, RECORD_STEPS } = await openTab();
    expect(BACKUP_STEPS.at(-1)?.recordFormat ?? 1).toBe(RECORD_STEPS.length + 1);
  });
});

describe('a Link save', () => {
  /** Version 2 calls the events `log`. */
  async function openWithLink2() {
    vi.doMock(LINK_SAVE, async (original) => {
      const today = await original();
      const { versioned } = await import('../../../src/lib/formats.ts');
      const toLog = ({ events, ...rest }) => ({ ...rest, log: events });
      const check = ({ log, ...rest }) => ({ ...today.linkFormat.parse({ ...rest, events: log }, 1), log });
      return { ...today, linkFormat: versioned([toLog], check) };
    });
    await playInFirstRelease();
    return openRelease({});
  }

  test.each([
    ['classic', (game) => game],
    ['duel', (game) => game.games.panda],
  ])('of version 1 opens in the slot %s, and is written back as version 2', async (name, linkIn) => {
    const tab = await openWithLink2();
    const find = async () => (await stored('saves')).find(({ slot }) => slot === name);
    const { events } = linkIn((await find()).game);
    expect(events).not.toEqual([]);

    const slot = await tab.openSlot(name, await tab.formatOf(name));
    expect(linkIn(slot.saved.game).log).toEqual(events);
    await slot.write(slot.saved);
    expect((await find()).version).toBe(2);
    expect((await tab.openSlot(name, await tab.formatOf(name))).saved).toEqual(slot.saved);
    expect(await stored('damaged')).toEqual([]);
  });
});
