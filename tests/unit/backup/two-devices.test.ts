// Random histories of two devices that play, and restore each other's backups, old and new.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { bytes, newDevice, picture, result, save, stored } from '../storage/device.ts';
import { everything, formats, openApp } from './player.ts';

/** Few, so that the devices meet in them. The second is a fixed board's. */
const SLOTS = ['classic', 'classic', 'daily'];

const step = fc.record({
  kind: fc.constantFrom(
    ...[
      'play',
      'play',
      'play',
      'undo',
      'open',
      'deal',
      'give up',
      'give up',
      'win',
      'picture',
      'music',
      'bring back',
    ],
    ...['back up', 'send', 'send', 'send', 'restore'],
  ),
  device: fc.nat(1),
  slot: fc.constantFrom(...SLOTS),
  amount: fc.integer({ min: 1, max: 4 }),
  side: fc.constantFrom('device', 'backup', undefined),
  // The two clocks do not agree, and neither runs forward.
  now: fc.integer({ min: 1, max: 1e6 }),
});

async function buy() {
  newDevice();
  const globals = { indexedDB, localStorage };
  const app = await openApp();
  await app.connect();
  return () => {
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    return app;
  };
}

/** What the device in hand holds, read behind the app's back. */
async function holdings() {
  const aside = (await stored('damaged')).map(({ value }) => value);
  const saves = await stored('saves');
  return {
    saves,
    games: [...saves, ...aside].map(({ runId, game, summary }) => ({ runId, ...game, ...summary })),
    results: await stored('results'),
    media: (await stored('media')).map(({ id }) => id),
  };
}

const isInPlay = ({ started, ended }) => started && !ended;
const runOf = (id) => id.split('~')[0];
const endingsOf = (results) => results.map(({ id, score }) => `${runOf(id)} ${score}`);

/** A backup's game may also have been outlived by a copy that was lost further on. The device's may not. */
function expectNothingLost(before, after, { fromBackup = false } = {}) {
  for (const { runId, moves, way } of before.games.filter(isInPlay)) {
    const kept = after.games.some((game) => game.runId === runId && game.way.startsWith(way));
    const finished = after.results.some(
      (ending) =>
        runOf(ending.id) === runId && (ending.outcome === 'won' || (fromBackup && ending.moves >= moves)),
    );
    expect(kept || finished, `${runId} at ${way}`).toBe(true);
  }
  expect(endingsOf(after.results)).toEqual(expect.arrayContaining(endingsOf(before.results)));
  expect(after.media).toEqual(expect.arrayContaining(before.media));
}

test('no restore loses a game in play, a result, a picture or music, and a second changes nothing', async () => {
  const seen = { clashes: 0, displaced: 0, branches: 0 };
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const devices = [await buy(), await buy()];
    const backups = [];
    const backUp = async (app) => backups.push({ file: await app.writeBackup(), held: await holdings() });

    async function restore(app, { file, held }, side) {
      const before = await holdings();
      const { clashes } = await app.preview(file);
      const choices = Object.fromEntries(side ? clashes.map(({ device }) => [device.record.slot, side]) : []);
      seen.displaced += (await app.restore(file, choices)).displaced;
      seen.clashes += clashes.length;
      const after = await holdings();
      expectNothingLost(before, after);
      expectNothingLost(held, after, { fromBackup: true });
      expect(new Set(endingsOf(after.results)).size).toBe(after.results.length);
      seen.branches += after.results.filter(({ id }) => id.includes('~')).length;
      for (const clash of clashes) {
        const chosen = clash[side ?? clash.further].record;
        expect(after.saves.find(({ slot }) => slot === chosen.slot).runId).toBe(chosen.runId);
      }

      const once = await everything({ writers: true });
      expect((await app.preview(file)).clashes).toEqual([]);
      expect(await app.restore(file)).toEqual({
        players: 0,
        games: 0,
        results: 0,
        works: 0,
        media: 0,
        displaced: 0,
      });
      expect(await everything({ writers: true })).toEqual(once);
    }

    for (const [index, { kind, device, slot, amount, side, now }] of steps.entries()) {
      vi.setSystemTime(now);
      const app = devices[device]();
      const saved = await app.resume(slot);
      const fresh = { runId: `run-${index}`, game: { way: '', undos: 0 } };
      const { runId, game } = saved && !saved.summary.ended ? saved : fresh;
      const reached = (way, undos = game.undos, summary = {}, run = runId) => ({
        ...save(way.length, run, { left: 1, ...summary }),
        game: { moves: way.length, way, undos, help: { undos } },
      });
      const end = (outcome, way) =>
        app.play(
          slot,
          reached(way, game.undos, { ended: true }),
          result(runId, { outcome, moves: way.length, score: index, date: now }),
        );
      // Each device has moves of its own, so two copies of a run part ways.
      if (kind === 'play') await app.play(slot, reached(game.way + 'ab'[device].repeat(amount)));
      else if (kind === 'undo') await app.play(slot, reached(game.way.slice(0, -1), game.undos + 1));
      else if (kind === 'open') await app.play(slot, reached(game.way));
      else if (kind === 'deal') await app.play(slot, reached('', 0, {}, fresh.runId));
      else if (kind === 'give up') await end('gave-up', game.way);
      else if (kind === 'win') await end('won', game.way.padEnd(200, 'c'));
      else if (kind === 'picture') await app.addMedia(picture('photo'), bytes(index));
      else if (kind === 'music') await app.addMedia(picture('song', { kind: 'music' }), bytes(index));
      else if (kind === 'back up') await backUp(app);
      else if (kind === 'bring back') {
        const before = await holdings();
        await app.bringBack((await app.aside()).at(-1)?.id, formats);
        expectNothingLost(before, await holdings());
      } else if (kind === 'send') {
        await backUp(app);
        await restore(devices[1 - device](), backups.at(-1), side);
      } else if (backups.length > 0) await restore(app, backups[amount % backups.length], side);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: process.env.THOROUGH ? 3000 : 80 });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
}, 900_000);
