// Plays every mode in the built app, and records its database, its backup and what was on screen.
// Run it with tsx when a format gains a version, giving the files' suffix. It never overwrites the files of an earlier one.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../../../scripts/setup/browser.js';
import { boardOf, race, sitDown, startRace } from '../../e2e/support/duel.ts';
import { button, openBoard, readBoard } from '../../e2e/support/link.ts';
import { MODES, makeMove } from '../../e2e/support/modes.ts';
import { serve } from '../../e2e/support/server.ts';
import { finishRun, savedIn, stored } from '../../e2e/support/storage.ts';

const [suffix] = process.argv.slice(2);
if (!suffix) throw new Error('Name the versions that are being recorded, such as "v1-slide2".');

const record = (name: string, text: string) =>
  writeFileSync(new URL(`fixtures/played-${name}-${suffix}.txt`, import.meta.url), text, { flag: 'wx' });

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ baseURL: server.url, hasTouch: true, locale: 'en-US' });
  await openBoard(page, '/classic');
  await finishRun(page);
  await page.getByLabel('Your name').fill('小明');
  await expect.poll(() => stored(page, 'results')).toMatchObject([{ name: '小明' }]);

  const boards: string[] = [];
  for (const mode of MODES) {
    await page.goto('about:blank');
    await openBoard(page, mode.route);
    const expectHelp = (help: object) =>
      expect.poll(async () => (await savedIn(page, mode.slot)).game.help).toMatchObject(help);
    await makeMove(page, mode);
    if (mode.game === 'link') {
      await button(page, 'Shuffle').tap();
      await expectHelp({ shuffles: 1 });
    }
    await button(page, 'Hint').tap();
    await expectHelp({ hints: 1 });
    await makeMove(page, mode);
    if (await button(page, 'Undo').isVisible()) {
      await button(page, 'Undo').tap();
      await expectHelp({ undos: 1 });
    }
    boards.push(`${mode.slot} ${await readBoard(page)}\n`);
  }
  await sitDown(page, 0, 'facing');
  await startRace(page);
  await race(page, 'panda', 2);
  boards.push(`duel ${await boardOf(page, 'panda')}\n`);

  await page.goto('./#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').tap()]);
  const keys = {
    saves: ({ slot }) => slot,
    results: ({ id }) => id,
    bests: ({ mode, variant }) => [mode, variant],
  };
  const lines: string[] = [];
  for (const [store, keyOf] of Object.entries(keys)) {
    for (const value of await stored(page, store))
      lines.push(`${JSON.stringify([store, keyOf(value), value])}\n`);
  }
  record('backup', readFileSync(await download.path(), 'utf8'));
  record('database', lines.join(''));
  record('boards', boards.join(''));
} finally {
  await browser.close();
  await server.stop();
}
