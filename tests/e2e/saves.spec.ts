import { once } from 'node:events';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { boardOf, race, sitDown, startRace } from './support/duel.ts';
import { board, button, expectBoard, openBoard, playPairs, readBoard } from './support/link.ts';
import { MODES, makeMove } from './support/modes.ts';
import { test as base, expect } from './support/server.ts';
import {
  eventsSaved,
  expectSameAfterReload,
  expectSaved,
  finishRun,
  resume,
  savedIn,
  stored,
} from './support/storage.ts';

const LEAP_SECONDS = 30;

/** Starts a browser on this test's own profile, which outlives it. */
const test = base.extend<{ launch: () => Promise<BrowserContext> }>({
  launch: async ({ launchOptions }, use, testInfo) => {
    const started: BrowserContext[] = [];
    await use(async () => {
      started.push(await chromium.launchPersistentContext(testInfo.outputPath('profile'), launchOptions));
      return started.at(-1);
    });
    await started.at(-1)?.close();
  },
});

/** As a phone does to make room: no page gets a last event. */
async function kill(context: BrowserContext) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = once(context, 'close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;
}

async function readClock(page: Page) {
  const [minutes, seconds] = (await page.locator('[role=timer]').textContent()).split(':').map(Number);
  return minutes * 60 + seconds;
}

/** All that the player sees of a game but its clock: the board, the score and what is left of each tool. */
async function readGame(page: Page) {
  return [await readBoard(page), await page.locator('.status-figure, .tool').allTextContents()];
}

for (const game of ['link', 'slide']) {
  test(`each ${game} mode resumes after a reload and after the browser is killed`, async ({ launch }) => {
    const first = await launch();
    const played = [];
    for (const mode of MODES.filter((other) => other.game === game)) {
      const page = await first.newPage();
      await openBoard(page, mode.route);
      const [opening, openingClock, began] = [await readBoard(page), await readClock(page), Date.now()];
      const expectClock = async (shown: Page) => {
        const elapsed = Math.abs((await readClock(shown)) - openingClock);
        expect(elapsed, mode.slot).toBeGreaterThanOrEqual(LEAP_SECONDS);
        expect(elapsed, mode.slot).toBeLessThanOrEqual(LEAP_SECONDS + (Date.now() - began) / 1000);
      };
      await makeMove(page, mode);
      const afterOne = await readBoard(page);
      await button(page, 'Hint').tap();
      await expect.poll(async () => (await savedIn(page, mode.slot)).game.help.hints).toBe(1);
      const beforeReload = await readGame(page);
      await page.evaluate((ms) => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + ms;
      }, LEAP_SECONDS * 1000);

      await page.reload();
      await expect.poll(() => readGame(page)).toEqual(beforeReload);
      await expectClock(page);
      await resume(page);
      const events = await eventsSaved(page, mode.slot);
      await makeMove(page, mode);
      await expectSaved(page, mode.slot, events + 1);
      played.push({ mode, expectClock, earlier: [afterOne, opening], last: await readGame(page) });
    }

    await kill(first);
    const page = await (await launch()).newPage();
    for (const { mode, expectClock, earlier, last } of played) {
      await page.goto(`./#${mode.route}`);
      await expect.poll(() => readGame(page)).toEqual(last);
      await expectClock(page);
      const { stage, help } = (await savedIn(page, mode.slot)).game;
      expect(help.hints).toBe(1);
      await expect(button(page, 'Resume')).toBeVisible({ visible: Boolean(stage?.seconds) });
      for (const position of stage?.undo === false ? [] : earlier) {
        await button(page, 'Undo').tap();
        await expectBoard(page, position);
      }
    }
  });
}

test('a killed browser keeps a duel, and records once the run that was at the name prompt', async ({
  launch,
}) => {
  const first = await launch();
  const [duel, dying] = [await first.newPage(), await first.newPage()];
  await sitDown(duel, 0, 'facing');
  await startRace(duel);
  await race(duel, 'panda', 2);
  await expect.poll(async () => (await savedIn(duel, 'duel')).game.games.panda.events).toHaveLength(2);
  const seats = [await boardOf(duel, 'fox'), await boardOf(duel, 'panda')];
  await openBoard(dying, '/classic');
  await finishRun(dying);
  await expect.poll(() => stored(dying, 'results')).toHaveLength(1);
  const ended = await readBoard(dying);
  await kill(first);

  const page = await (await launch()).newPage();
  await openBoard(page, '/classic');
  await expect(board(page)).not.toHaveAttribute('data-board', ended);
  await finishRun(page);
  await page.getByLabel('Your name').fill('小明');
  await expect.poll(() => stored(page, 'results')).toContainEqual(expect.objectContaining({ name: '小明' }));
  await page.reload();
  await board(page).waitFor();
  await page.goto('./#/scores');
  await expect(page.locator('.entries li')).toHaveCount(2);
  expect(await stored(page, 'bests')).toMatchObject([{ runs: 2 }]);
  await page.goto('./');
  await page.getByRole('link', { name: /^Continue Duel/ }).tap();
  await expect.poll(async () => [await boardOf(page, 'fox'), await boardOf(page, 'panda')]).toEqual(seats);
});

test('a move and a result that the database never got survive a frozen page and a reload', async ({
  page,
}) => {
  const stopWriting = () =>
    page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The page is closing', 'InvalidStateError');
      };
    });
  await openBoard(page, '/classic');
  await expectSaved(page, 'classic', 0);
  await stopWriting();
  await playPairs(page, 2);
  const position = await readBoard(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  const next = await page.context().newPage();
  await next.goto('./#/classic');
  await expectBoard(next, position);
  await next.close();
  await expectSameAfterReload(page);

  await stopWriting();
  await finishRun(page);
  await page.reload();
  await board(page).waitFor();
  expect(await stored(page, 'results')).toMatchObject([{ moves: 3, outcome: 'gave-up' }]);
});
