// Plays 200 games in one page of Chromium, and weighs what it holds after 10, 100 and 200.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/setup/browser.js';
import { answer, button, playPairs } from '../e2e/support/link.ts';
import { serve } from '../e2e/support/server.ts';
import { report } from './support/report.ts';

const WEIGHINGS = [10, 100, 200];

const server = await serve();
const options = launchOptions();
// With the compiler on, the heap also grows by the machine code of hot functions, which is no leak.
const browser = await chromium.launch({ ...options, args: [...options.args, '--js-flags=--jitless'] });
const page = await browser.newPage({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: 'block',
});
const session = await page.context().newCDPSession(page);

async function weigh() {
  // The browser holds on to the last thing touched, which would be the closed dialog.
  await page.getByRole('timer').tap();
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  return { nodes, listeners, heap: (await session.send('Runtime.getHeapUsage')).usedSize };
}

await page.goto(`${server.url}#/free`);
for (const choice of ['4×6', 'Start']) await button(page, choice).tap();
const weights = [];
for (let game = 1; game <= WEIGHINGS.at(-1); game++) {
  await playPairs(page);
  await answer(page, 'Next');
  await page.waitForFunction(() => !document.querySelector('dialog'));
  if (WEIGHINGS.includes(game)) weights.push(await weigh());
}
await browser.close();
await server.stop();

const [early, late, last] = weights;
report('After 100 games over after 10: nodes', late.nodes / early.nodes, { most: 1 });
report('After 100 games over after 10: listeners', late.listeners / early.listeners, { most: 1 });
// Boards differ, and so do their saves, by a few parts in a thousand of the heap.
report(
  'After 100 games over after 10: heap, to the nearest percent',
  Math.round((100 * late.heap) / early.heap),
  { most: 100 },
);
report('Heap after 10 games, kB', early.heap / 1000);
report('Heap gained from game 10 to 100, kB', (late.heap - early.heap) / 1000);
report('Heap gained from game 100 to 200, kB', (last.heap - late.heap) / 1000);
