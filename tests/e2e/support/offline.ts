import { expect, type Page } from '@playwright/test';

export function expectOffline(page: Page, state: 'saving' | 'ready' | 'unavailable') {
  return expect(page.locator('html')).toHaveAttribute('data-offline', state, { timeout: 60_000 });
}

/** The text of all that the origin's caches hold, by path. */
export function readCaches(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const held = {};
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const key of await cache.keys())
        held[new URL(key.url).pathname.slice(1)] = (await (await cache.match(key)).text()).slice(0, 100);
    }
    return held;
  });
}

/** Waits until every picture on the page has an address, and has been decoded. Gives how many differ. */
export async function countPictures(page: Page, selector = 'img, image'): Promise<number> {
  const sources = await page.waitForFunction((wanted) => {
    const all = [...document.querySelectorAll(wanted)].map(
      (each) => each.getAttribute('src') ?? each.getAttribute('href'),
    );
    return all.every(Boolean) && [...new Set(all)];
  }, selector);
  return sources.evaluate(
    async (all) => (await Promise.all(all.map((src) => Object.assign(new Image(), { src }).decode()))).length,
  );
}
