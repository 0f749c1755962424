import type { Page } from '@playwright/test';
import { type Scene, settle } from '../shots/scene.ts';
import { SCENES } from '../shots/scenes.ts';
import { findCovered } from './support/covered.ts';
import { sitDown, startRace } from './support/duel.ts';
import { board, openBoard, shieldGone, tile } from './support/link.ts';
import { findMisfits } from './support/misfits.ts';
import { expect, test } from './support/server.ts';

const SMALLEST_TILES = {
  '/classic': { '320x568': 32, '360x800': 37, '390x844': 40, '844x390': 38, '768x1024': 72, '1024x768': 72 },
  '/animals': { '390x844': 48 },
  '/arcade': { '390x844': 40 },
};

for (const [route, sizes] of Object.entries(SMALLEST_TILES)) {
  test(`${route} shows its whole board with tiles large enough for a thumb`, async ({ page }) => {
    for (const [size, least] of Object.entries(sizes)) {
      const [width, height] = size.split('x').map(Number);
      await page.goto('about:blank');
      await page.setViewportSize({ width, height });
      await openBoard(page, route);
      const box = await tile(page, 0).boundingBox();
      expect(Math.min(box.width, box.height), size).toBeGreaterThanOrEqual(least);
      await expect(board(page)).toBeInViewport({ ratio: 1 });
    }
  });
}

test('the board and the tools keep clear of a notch and the home bar', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const phones = [
    [
      { width: 390, height: 844 },
      { top: 47, bottom: 34, left: 0, right: 0 },
    ],
    [
      { width: 844, height: 390 },
      { top: 0, bottom: 21, left: 47, right: 47 },
    ],
  ];
  for (const [viewport, insets] of phones) {
    await page.goto('about:blank');
    await page.setViewportSize(viewport);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await openBoard(page, '/arcade');
    for (const part of await page.locator('[data-board], .tool, .status h1, [role=timer]').all()) {
      const { x, y, width, height } = await part.boundingBox();
      const room = [
        x - insets.left,
        y - insets.top,
        viewport.width - insets.right - x - width,
        viewport.height - insets.bottom - y - height,
      ];
      expect(Math.min(...room)).toBeGreaterThanOrEqual(0);
    }
  }
});

const WINDOWS =
  '320x260 320x300 320x320 320x321 320x400 320x401 320x480 360x300 360x360 390x270 400x420 480x260 559x300 568x260 568x320 700x280';

const BOARDS: Record<string, Scene> = {
  ...Object.fromEntries(
    'classic animals arcade journey-lesson journey-bonus daily-link daily-slide free-largest free-dead slide-first slide-largest challenge-link challenge-slide duel-ready'
      .split(' ')
      .map((name) => [name, SCENES[name]]),
  ),
  ...Object.fromEntries(
    (['facing', 'beside'] as const).map((seating) => [
      `duel-${seating}`,
      (page) => sitDown(page, 2, seating).then(() => startRace(page)),
    ]),
  ),
};
const DIALOGS =
  'classic-pause slide-pause classic-result journey-cleared daily-cleared challenge-link-result slide-won duel-won';

async function inEachWindow(page: Page, check: (size: string) => Promise<void>) {
  for (const size of WINDOWS.split(' ')) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await settle(page);
    await check(size);
  }
}

test.describe('in split screen and floating windows', () => {
  test.use({ reducedMotion: 'reduce' });

  for (const [name, scene] of Object.entries(BOARDS)) {
    test(`${name} shows its whole board and every tool`, async ({ page }) => {
      await scene(page);
      await shieldGone(page);
      await inEachWindow(page, async (size) => {
        expect
          .soft([...(await page.evaluate(findMisfits)), ...(await page.evaluate(findCovered))], size)
          .toEqual([]);
      });
    });
  }

  for (const name of DIALOGS.split(' ')) {
    test(`${name} can be used`, async ({ page }) => {
      await SCENES[name](page);
      await inEachWindow(page, async (size) => {
        expect.soft(await page.evaluate(findMisfits), size).toEqual([]);
        for (const control of await page.locator(':is(dialog, .card) .button:visible').all()) {
          await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
          await expect(control, size).toBeInViewport({ ratio: 0.95 });
        }
      });
    });
  }
});
