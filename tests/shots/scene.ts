import type { Page } from '@playwright/test';

/** Brings a new player's page to one screen, in any language. */
export type Scene = (page: Page) => Promise<unknown>;

/** Waits for the pictures, and for whatever is fading in or gliding to its place. */
export async function settle(page: Page) {
  await page.waitForFunction(() => !document.querySelector('img:not([src]), image:not([href])'));
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    // An ending takes seconds to play out, and is looked at as it comes to rest.
    for (const animation of document.querySelector('.ending')?.getAnimations({ subtree: true }) ?? []) {
      if (animation.animationName === 'flutter') Object.assign(animation, { currentTime: 2000 }).pause();
      else animation.finish();
    }
    const sources = [...document.querySelectorAll('img, image')].map(
      (each) => each.getAttribute('src') ?? each.getAttribute('href'),
    );
    const pictures = [...new Set(sources)].map((src) => Object.assign(new Image(), { src }).decode());
    // Twice, since a pair's points and sparks start only once it has swollen.
    for (let round = 0; round < 2; round++) {
      const arriving = document
        .getAnimations()
        .filter(({ effect }) => Number(effect.getComputedTiming().endTime) <= 1000);
      await Promise.allSettled([...arriving.map(({ finished }) => finished), ...pictures]);
    }
  });
}
