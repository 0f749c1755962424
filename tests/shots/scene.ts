import type { Page } from '@playwright/test';

/** Brings a new player's page to one screen, in any language. */
export type Scene = (page: Page) => Promise<unknown>;

/** Waits for the pictures, and for whatever is fading in or gliding to its place. */
export async function settle(page: Page) {
  await page.waitForFunction(() => !document.querySelector('img:not([src]), image:not([href])'));
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const arriving = document
      .getAnimations()
      .filter(({ effect }) => Number(effect.getComputedTiming().endTime) <= 1000);
    const sources = [...document.querySelectorAll('img, image')].map(
      (each) => each.getAttribute('src') ?? each.getAttribute('href'),
    );
    const pictures = [...new Set(sources)].map((src) => Object.assign(new Image(), { src }).decode());
    await Promise.allSettled([...arriving.map(({ finished }) => finished), ...pictures]);
  });
}
