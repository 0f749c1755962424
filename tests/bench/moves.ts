// Times a Slide move in games of 50, 5,000 and 50,000 moves, and exits with 1 if the last costs over 3× the first.

import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/setup/browser.js';
import { board, openBoard } from '../e2e/support/link.ts';
import { serve } from '../e2e/support/server.ts';
import { expectSaved, openBystander, plant, savedIn } from '../e2e/support/storage.ts';
import { quantile, report } from './support/report.ts';

const LIMIT = 3;
const LENGTHS = [50, 5000, 50_000];
const MOVES = 60;
const START = '8,6,7/2,5,4/3,0,1';

const server = await serve(process.env.SITE);
const browser = await chromium.launch(launchOptions());

/** The page thread's work for one move, saving included: the median, in milliseconds. */
async function costAfter(length: number): Promise<number> {
  const context = await browser.newContext({
    baseURL: server.url,
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  const first = await context.newPage();
  await openBoard(first, '/slide');
  await expectSaved(first, 'slide', 0);
  const bystander = await openBystander(first);
  await first.goto('./notices.txt');
  await bystander.evaluate(() => localStorage.clear());
  const events = Array.from({ length }, (_, move) => ({ type: 'slide', at: 400 * move, piece: 1 }));
  const puzzle = { board: START, variant: '3x3', ranked: true };
  const game = { puzzle, events, undone: [], ms: 400 * length, help: { hints: 0, undos: 0 } };
  await plant(bystander, 'saves', 'slide', { ...(await savedIn(bystander, 'slide')), version: 1, game });
  await bystander.close();

  await openBoard(first, '/slide');
  if ((await board(first).getAttribute('data-board')) !== START)
    throw new Error('The long game did not open.');
  const session = await context.newCDPSession(first);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    1000 *
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const costs = [];
  for (let move = 0; move < MOVES; move++) {
    const before = await worked();
    await first.keyboard.press(move % 2 ? 'ArrowRight' : 'ArrowLeft');
    // A read waits for the write before it.
    await first.evaluate(`new Promise((done) => setTimeout(() => {
      const opening = indexedDB.open('lianlian');
      opening.onsuccess = () => {
        opening.result.transaction('saves').objectStore('saves').count().onsuccess = () => requestAnimationFrame(done);
        opening.result.close();
      };
    }))`);
    costs.push((await worked()) - before);
  }
  await expectSaved(first, 'slide', length + MOVES);
  await context.close();
  return quantile(costs, 0.5);
}

const costs = [];
for (const length of LENGTHS) {
  costs.push(await costAfter(length));
  report(`A Slide move after ${length.toLocaleString('en')}, ms`, costs.at(-1));
}
report('The last against the first', costs.at(-1) / costs[0], { most: LIMIT });
await browser.close();
await server.stop();
