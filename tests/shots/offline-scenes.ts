import type { Page } from '@playwright/test';
import { playPairs } from '../e2e/support/link.ts';
import type { Scene } from './scene.ts';

/** Opens a route, and speaks for a service worker that never starts. */
const reporting =
  (route: string, report: object, shown: string): Scene =>
  async (page) => {
    await page.addInitScript('navigator.serviceWorker.register = () => new Promise(() => {})');
    await page.goto(`./#${route}`);
    await page.locator('main:not(.waiting)').waitFor();
    await page.evaluate(
      (told) => new BroadcastChannel(`lianlian ${new URL('.', location.href)}`).postMessage(told),
      report,
    );
    await page.locator(shown).scrollIntoViewIfNeeded();
  };

const useSafari = (page: Page) =>
  page.addInitScript("Object.defineProperty(navigator, 'userAgent', { value: 'iPhone AppleWebKit Safari' })");

const STALLED = { state: 'unavailable', share: 0.42, cause: 'wrong-reply' };

export const OFFLINE_SCENES: Record<string, Scene> = {
  'offline-saving': reporting('/', { state: 'saving', share: 0.42 }, '.saving'),
  'offline-stalled': reporting('/', STALLED, 'a.notice'),
  'offline-settings': reporting('/settings', STALLED, '.saved-share + button'),
  'offline-ios': async (page) => {
    await useSafari(page);
    await reporting('/install', { state: 'saving', share: 0.42 }, '.saved-share')(page);
  },
  'offline-erasure': async (page) => {
    await useSafari(page);
    await page.goto('./#/classic');
    await playPairs(page, 1);
    await page.goto('./#/');
    await page.locator('.erasure').waitFor();
  },
};
