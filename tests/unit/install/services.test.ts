import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { VitePWA } from 'vite-plugin-pwa';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../scripts/cli/server.js';
import { buildSite, PATIENTLY, PLATFORM, setHidden, useBrowser, useFolder } from '../setup/bare-site.ts';

const folder = useFolder();
const live = join(folder, 'live');
const newPage = useBrowser();

beforeAll(async () => {
  for (const release of ['one', 'two', 'three']) {
    const main = `
      import * as install from '${PLATFORM}/install.ts';
      import * as update from '${PLATFORM}/update.ts';
      Object.assign(window, install, update, { release: '${release}', loadLazy: () => import('./lazy.js') });
      install.watchInstall();
      window.started = update.startServiceWorker();`;
    const worker = VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest: false,
      // Development mode only skips minifying the worker, which takes seconds.
      workbox: { clientsClaim: true, mode: 'development', disableDevLogs: true, sourcemap: false },
    });
    await buildSite(join(folder, release), { 'main.js': main, 'lazy.js': `export default '${release}'` }, [
      worker,
    ]);
  }
}, 120_000);

function deploy(release: string, { withoutLazyChunk = false } = {}) {
  rmSync(live, { recursive: true, force: true });
  cpSync(join(folder, release, 'dist'), live, { recursive: true });
  const lazy = readdirSync(join(live, 'assets')).find((name) => name.startsWith('lazy'));
  if (withoutLazyChunk) rmSync(join(live, 'assets', `${lazy}`));
}

async function open({ serviceWorker = true } = {}) {
  deploy('one');
  const site = await startServer(live, { port: 0, host: 'localhost', base: '/games/' });
  onTestFinished(site.stop);
  const page = await newPage();
  if (!serviceWorker) await page.addInitScript('delete Navigator.prototype.serviceWorker');
  await page.goto(site.url);
  if (serviceWorker) await until(page, 'offlineReady.value').toBe(true);
  return { page, site };
}

const until = (page: Page, code: string) => expect.poll(() => page.evaluate(code), PATIENTLY);

test('the first visit says once that the app is ready offline, and it is', async () => {
  const { page, site } = await open();
  expect(await page.evaluate('updateWaiting.value')).toBe(false);
  await site.stop();
  await page.reload();
  expect(await page.evaluate('started.then(() => [release, offlineReady.value])')).toEqual(['one', false]);
});

test('an update waits for the word of each tab, even during the first visit', async () => {
  const { page, site } = await open();
  const other = await page.context().newPage();
  await other.goto(site.url);
  await other.evaluate('started');
  deploy('two');
  await setHidden(page, false);
  await until(page, '[release, updateWaiting.value]').toEqual(['one', true]);

  await page.evaluate('applyUpdate()');
  await until(page, '[release, updateWaiting.value]').toEqual(['two', false]);
  await until(other, '[release, updateWaiting.value]').toEqual(['one', true]);
  await other.evaluate('applyUpdate()');
  await until(other, 'release').toBe('two');
});

test('an update that fails halfway is not offered, and the next one is', async () => {
  const { page } = await open();
  await page.evaluate(`navigator.serviceWorker.ready.then((registration) => {
    registration.onupdatefound = () => { window.attempt = registration.installing; };
  })`);
  deploy('two', { withoutLazyChunk: true });
  await setHidden(page, false);
  await until(page, '[window.attempt?.state, updateWaiting.value]').toEqual(['redundant', false]);
  deploy('three');
  await setHidden(page, false);
  await until(page, 'updateWaiting.value').toBe(true);
  await page.evaluate('applyUpdate()');
  await until(page, 'release').toBe('three');
});

test('a missing chunk reloads once for each release, and never while offline', async () => {
  const { page, site } = await open({ serviceWorker: false });
  const failToLoad = () => page.evaluate('window.survived = true, loadLazy().catch(() => {})');
  const outlastReload = `fetch('./').catch(() => {}).then(() => new Promise((done) => setTimeout(done, 300)))`;
  deploy('two', { withoutLazyChunk: true });
  for (let reloads = 0; reloads < 2; reloads++) {
    await Promise.all([page.waitForEvent('load'), failToLoad()]);
    expect(await page.evaluate('release')).toBe('two');
  }
  await failToLoad();
  await page.evaluate(outlastReload);
  expect(await page.evaluate('window.survived')).toBe(true);

  await page.evaluate('sessionStorage.clear()');
  await site.stop();
  await failToLoad();
  await page.evaluate(outlastReload);
  expect(await page.evaluate('window.survived')).toBe(true);
});

test('Install is offered until it is done, and again after a removal', async () => {
  const { page } = await open({ serviceWorker: false });
  const offer = (outcome: string) =>
    page.evaluate(`dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {
      prompt: async () => {}, userChoice: Promise.resolve({ outcome: '${outcome}' }),
    })), installWay.value`);
  const answer = () => page.evaluate('promptInstall().then(() => installWay.value)');
  const steps = await page.evaluate('installWay.value');

  expect([await offer('dismissed'), await answer()]).toEqual(['prompt', steps]);
  expect([await offer('accepted'), await answer()]).toEqual(['prompt', 'installed']);
  await page.evaluate("dispatchEvent(new Event('appinstalled'))");
  await page.reload();
  expect(await page.evaluate('installWay.value')).toBe('installed');
  expect(await offer('accepted')).toBe('prompt');
});
