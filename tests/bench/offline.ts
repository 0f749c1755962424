// A first visit over HTTP/1.1, on a link whose every reply takes 200 ms: the time to a board, and to a whole offline copy.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/setup/browser.js';
import { serveOverNetwork } from '../e2e/support/network.ts';
import { FILES_LIMIT, weighInstall } from '../e2e/support/weight.ts';
import { report } from './support/report.ts';

const VISITS = 3;

const network = await serveOverNetwork('dist', { delayMs: 200 });
const browser = await chromium.launch(launchOptions());

/** Runs in the page. A board counts once all its pictures are decoded and painted. */
async function watch() {
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
  };
  const sources = () =>
    [...document.querySelectorAll('img, image')].map(
      (each) => each.getAttribute('src') ?? each.getAttribute('href'),
    );
  await until(() => document.querySelector('[data-cell]') && sources().every(Boolean));
  await Promise.all([...new Set(sources())].map((src) => Object.assign(new Image(), { src }).decode()));
  await new Promise(requestAnimationFrame);
  const board = performance.now();
  await until(() => document.documentElement.dataset.offline === 'ready');
  return { board, ready: performance.now() };
}

const visits = [];
for (const locale of ['en', 'zh-CN']) {
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage({
      locale,
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    // The names that tsx gives to inner functions travel into the page with them.
    await page.addInitScript('window.__name = (named) => named');
    await page.goto(`${network.url}#/classic`, { waitUntil: 'commit' });
    visits.push(await page.evaluate(watch));
    await page.close();
  }
}

const slowest = (what: string) => Math.max(...visits.map((visit) => visit[what])) / 1000;
report(`First Classic board with its pictures, slowest of ${visits.length}, s`, slowest('board'), {
  most: 1.5,
});
report(`Everything offline, slowest of ${visits.length}, s`, slowest('ready'), { most: 10 });
report('Files of the offline copy, with the service worker', weighInstall().files.length + 1, {
  most: FILES_LIMIT,
});

await browser.close();
await network.stop();
