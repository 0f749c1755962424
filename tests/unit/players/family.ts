import { vi } from 'vitest';
import { formats, openApp as openBackupApp } from '../backup/player.ts';
import { bytes, picture, result, save } from '../storage/device.ts';

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Starts as the page does. */
export async function start() {
  const app = await openBackupApp();
  await app.loadPlayers();
  await app.sweepIfDue();
  const named = (name) => app.players.value.find((player) => player.name === name);
  return {
    ...app,
    named,
    undoRemoval: (removal) => app.undoRemoval(removal, (from, into) => app.joinRecords(from, into, formats)),
    names: () => app.players.value.map(({ name }) => name),
    add: (name, settings = {}) => app.addPlayer({ name, face: 'fox' }, settings),
    become: (name) => app.switchTo(named(name)),
    /** Leaves a game, a result and a setting that tell by `mark` whose they are. */
    async leaveMark(mark) {
      await app.play('classic', save(mark, `run-${mark}`));
      await app.addResult(result(`result-${mark}`, { score: mark }));
      await app.writeSetting('mark', mark);
    },
    /** By name, the marks in each player's game, results and setting. */
    async marks() {
      const [found, own] = [{}, app.currentPlayer.value];
      for (const player of app.players.value) {
        await app.loadPlayers(player.database);
        const scores = (await app.topResults('classic', 9)).map(({ score }) => score);
        found[player.name] = [
          (await app.resume('classic'))?.game.moves,
          ...scores,
          (await app.readSettings()).mark,
        ].filter(Boolean);
      }
      await app.loadPlayers(own.database);
      return found;
    },
    pictures: async () => (await app.listMedia('picture')).map(({ name }) => name),
  };
}

export const FAMILY = { '': [1, 1, 1], Mei: [2, 2, 2], 奶奶: [3, 3, 3] };

/** The first player, two more, and a picture. The last is playing. */
export async function startFamily() {
  const app = await start();
  await app.leaveMark(1);
  await app.addMedia(picture('cat'), bytes(1, 2, 3));
  await app.add('Mei');
  await app.leaveMark(2);
  await app.add('奶奶');
  await app.leaveMark(3);
  return app;
}

export async function databases() {
  return (await indexedDB.databases()).map(({ name }) => name);
}

export function passTime(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
}

/** Runs `work` in a page that dies as it begins its transaction number `nth`. Says whether it got that far. */
export async function killedAt(nth, work) {
  const { transaction } = IDBDatabase.prototype;
  let begun = 0;
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...args) {
    if (++begun >= nth) throw new DOMException('Killed', 'UnknownError');
    return transaction.apply(this, args);
  });
  // A dead page tidies nothing up either.
  const lastWords = [
    [indexedDB, 'deleteDatabase'],
    [localStorage, 'setItem'],
    [localStorage, 'removeItem'],
  ].map(([owner, name]) => {
    const prototype = Object.getPrototypeOf(owner);
    const act = prototype[name];
    return vi.spyOn(prototype, name).mockImplementation(function (...args) {
      return act.apply(this, begun < nth ? args : ['unrelated', '']);
    });
  });
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  await work().catch(() => {});
  for (const each of [spy, ...lastWords]) each.mockRestore();
  return begun >= nth;
}
