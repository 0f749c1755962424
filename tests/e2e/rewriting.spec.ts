// What browsers do to a page of their own accord: darken it, and translate it.
import type { Page } from '@playwright/test';
import { settle } from '../shots/scene.ts';
import { SCENES } from '../shots/scenes.ts';
import { board, openBoard, playPairs } from './support/link.ts';
import { expect, test } from './support/server.ts';

test.describe('a forced dark mode', () => {
  test.use({ reducedMotion: 'reduce' });
  /** With a light scheme, as some WebViews have it, no page can refuse: only drawings keep their colours. */
  const style =
    '.piece::before, .piece-number { display: none } .slide-board { box-shadow: none !important }';

  for (const colorScheme of ['light', 'dark'] as const) {
    for (const scene of ['classic-first', 'free-largest', 'slide-first', 'slide-numbers']) {
      test(`changes no face or ground of ${scene} in the ${colorScheme} scheme`, async ({ page }) => {
        await SCENES[scene](page);
        // The page's policy refuses a style element.
        await page.evaluate(
          async (css) => void document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(css)),
          style,
        );
        const session = await page.context().newCDPSession(page);
        const look = async (enabled: boolean) => {
          await session.send('Emulation.setAutoDarkModeOverride', { enabled });
          await session.send('Emulation.setEmulatedMedia', {
            features: [{ name: 'prefers-color-scheme', value: colorScheme }],
          });
          await settle(page);
          return board(page).screenshot({ animations: 'disabled' });
        };
        await expect.poll(async () => (await look(true)).equals(await look(false))).toBe(true);
      });
    }
  }
});

/** As Chrome's translator does, puts an element in place of each text node that it may. Gives their number. */
function translate(page: Page): Promise<number> {
  return page.evaluate(() => {
    const texts = [...document.querySelectorAll<HTMLElement>('#app *')]
      .filter((element) => element.translate)
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    return texts.length;
  });
}

test('a translator gets Help, and then freezes neither the clock nor the score', async ({ page }) => {
  await page.goto('./#/help');
  await page.locator('.example').first().waitFor();
  expect(await translate(page)).toBeGreaterThan(20);
  await openBoard(page, '/classic');
  await translate(page);
  const figures = [page.getByRole('timer'), page.locator('.status-figure b')];
  const before = await Promise.all(figures.map((figure) => figure.textContent()));
  await playPairs(page, 1);
  for (const [index, figure] of figures.entries()) await expect(figure).not.toHaveText(before[index]);
});

test('a translator gets no screen whose words change', async ({ page }) => {
  for (const route of ['/', '/settings', '/free', '/duel', '/daily/calendar', '/slide']) {
    await page.goto('about:blank');
    await page.goto(`./#${route}`);
    await page.locator('main:not(.waiting)').waitFor();
    expect(await translate(page), route).toBe(0);
  }
});
