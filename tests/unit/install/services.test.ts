import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../scripts/cli/server.js';
import { offline } from '../../../scripts/site/offline.ts';
import { serveOverNetwork } from '../../e2e/support/network.ts';
import { buildSite, PATIENTLY, PLATFORM, setHidden, useBrowser, useFolder } from '../setup/bare-site.ts';

const folder = useFolder();
const live = join(folder, 'live');
const newPage = useBrowser();

beforeAll(async () => {
  for (const release of ['one', 'two', 'three']) {
    const main = `
      import * as install from '${PLATFORM}/install.ts';
      import * as offline from '${PLATFORM}/offline.ts';
      import * as reload from '${PLATFORM}/reload.ts';
      import * as update from '${PLATFORM}/update.ts';
      Object.assign(window, install, offline, reload, update, { release: '${release}', loadLazy: () => import('./lazy.js') });
      install.watchInstall();
      offline.keepOfflineCopy();
      update.watchForUpdates();`;
    await buildSite(join(folder, release), { 'main.js': main, 'lazy.js': `export default '${release}'` }, [
      offline(),
    ]);
  }
}, 120_000);

function deploy(release: string, { withoutLazyChunk = false } = {}) {
  rmSync(live, { recursive: true, force: true });
  cpSync(join(folder, release, 'dist'), live, { recursive: true });
  const lazy = readdirSync(join(live, 'assets')).find((name) => name.startsWith('lazy'));
  if (withoutLazyChunk) rmSync(join(live, 'assets', `${lazy}`));
}

async function open({ serviceWorker = true, whole = true } = {}) {
  deploy('one', { withoutLazyChunk: !whole });
  const site = await startServer(live, { port: 0, host: 'localhost', base: '/games/' });
  onTestFinished(site.stop);
  const page = await newPage();
  if (!serviceWorker) await page.addInitScript('delete Navigator.prototype.serviceWorker');
  await page.goto(site.url);
  if (serviceWorker) await settle(page, whole ? 'ready' : 'unavailable');
  return { page, site };
}

const STATE = 'offlineCopy.value.state';
const until = (page: Page, code: string) => expect.poll(() => page.evaluate(code), PATIENTLY);
/** A moment later, or the reload could cut off the answer. */
const accept = (page: Page) => page.evaluate('void setTimeout(applyUpdate.value)');

/** A look for a new release joins one that is under way, and so would miss a deploy made in between. */
async function settle(page: Page, state = 'ready') {
  await until(page, `[${STATE}, Boolean(navigator.serviceWorker.controller)]`).toEqual([state, true]);
  await page.evaluate('navigator.serviceWorker.ready.then((ready) => ready.update()).then(() => {})');
}

test('a copy that a deploy left incomplete gives way to the new release unasked, as soon as that is whole', async () => {
  const { page, site } = await open({ whole: false });
  // No later try may come to the rescue.
  await page.evaluate('window.setTimeout = () => 0, undefined');
  deploy('two');
  await setHidden(page, false);
  await until(page, STATE).toBe('ready');
  await site.stop();
  await page.reload();
  expect(await page.evaluate('loadLazy().then((lazy) => [release, lazy.default])')).toEqual(['two', 'two']);
});

test('an update waits for the word of each tab, even during the first visit', async () => {
  const { page, site } = await open();
  const other = await page.context().newPage();
  await other.goto(site.url);
  await settle(other);
  deploy('two');
  await setHidden(page, false);
  await until(page, '[release, Boolean(applyUpdate.value)]').toEqual(['one', true]);

  await accept(page);
  await until(page, '[release, Boolean(applyUpdate.value)]').toEqual(['two', false]);
  await until(other, '[release, Boolean(applyUpdate.value)]').toEqual(['one', true]);
  expect(await other.evaluate('loadLazy().then((lazy) => lazy.default)')).toBe('one');
  await accept(other);
  await until(other, 'release').toBe('two');
});

test('an update that is still downloading as the app starts waits for the player too', async () => {
  deploy('one');
  const network = await serveOverNetwork(live);
  onTestFinished(network.stop);
  const page = await newPage();
  await page.goto(network.url);
  await settle(page);
  deploy('two');
  network.fate = (path) => (path.includes('lazy') ? 'hang' : 'pass');
  await setHidden(page, false);
  await expect.poll(() => network.hung.length, PATIENTLY).toBe(1);
  await page.reload();
  await until(page, STATE).toBe('ready');
  network.hung[0]();
  await until(page, 'Boolean(applyUpdate.value)').toBe(true);
  await setHidden(page, false);
  expect(await page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => waiting?.state)')).toBe(
    'installed',
  );
});

test('an update that fails halfway is not offered, and the next one is', async () => {
  const { page } = await open();
  await page.evaluate(`navigator.serviceWorker.ready.then((registration) => {
    registration.onupdatefound = () => { window.attempt = registration.installing; };
  })`);
  deploy('two', { withoutLazyChunk: true });
  await setHidden(page, false);
  await until(page, '[window.attempt?.state, Boolean(applyUpdate.value)]').toEqual(['redundant', false]);
  deploy('three');
  await setHidden(page, false);
  await until(page, 'Boolean(applyUpdate.value)').toBe(true);
  await accept(page);
  await until(page, 'release').toBe('three');
});

test('a reload that nobody asked for comes once for each release, and never while offline', async () => {
  const { page, site } = await open({ serviceWorker: false });
  /** Whether it set off. */
  const reloads = (occasion: string) =>
    page.evaluate(`{
      let left = false;
      navigation.onnavigate = (event) => { left = true; event.preventDefault(); };
      reloadOnce('${occasion}').then(() => left);
    }`);
  expect([await reloads('a'), await reloads('a')]).toEqual([true, false]);
  await page.evaluate('navigation.onnavigate = null');
  deploy('two');
  await page.reload();
  expect([await reloads('a'), await reloads('b'), await reloads('a')]).toEqual([true, true, false]);
  await site.stop();
  expect(await reloads('c')).toBe(false);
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
