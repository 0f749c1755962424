import type { Page } from '@playwright/test';
import { lineOf, seat, sitDown, startRace } from './support/duel.ts';
import { button, expectBoard, openBoard, playPairs, tapCells, tile } from './support/link.ts';
import { expect, test } from './support/server.ts';

const ICY = '/free?board=AB*CC./.DDEE/.AB*..';
const EFFECTS = '.flourish, .sparkles > *, .edge-glow';

/** Holds every animation from now on at its start, so that what is brief can be looked at. */
function holdAnimations() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    return animation;
  };
  const observer = new MutationObserver(() => {
    for (const animation of document.getAnimations()) animation.pause();
  });
  observer.observe(document, { childList: true, subtree: true });
  window.letGo = () => {
    observer.disconnect();
    for (const animation of document.getAnimations()) animation.play();
  };
}

/** Stops the page's time too, or a busy machine would make the sparks too late to be shown. */
async function hold(page: Page) {
  await page.evaluate(holdAnimations);
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
}

/** Moves what is held to a moment, and lists the tiles that a touch in their middle would then miss. */
function missedAt(page: Page, ms: number) {
  return page.evaluate((time) => {
    for (const animation of document.getAnimations()) animation.currentTime = time;
    return [...document.querySelectorAll('[data-cell]')]
      .filter((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
      })
      .map((cell) => cell.dataset.cell);
  }, ms);
}

const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test('a deal is brief, and keeps every tile opaque, near its place and ready for a tap', async ({ page }) => {
  await page.addInitScript(holdAnimations);
  await openBoard(page, '/classic');
  const ends = await page.evaluate(() =>
    document
      .getAnimations()
      .filter((animation) => !(animation instanceof CSSAnimation))
      .map(({ effect }) => effect.getComputedTiming().endTime),
  );
  expect(ends).toHaveLength(90);
  expect(Math.max(...ends)).toBeLessThanOrEqual(350);
  const cells = await boxesOf(page, '[data-cell]');
  for (const [index, { y, height }] of (await boxesOf(page, '[data-cell] > .tile')).entries())
    expect(Math.abs(y - cells[index].y)).toBeLessThan(height / 5);
  await expect(tile(page, 89).locator('.tile')).toHaveCSS('opacity', '1');
  await tapCells(page, 89);
  await expect(tile(page, 89)).toHaveAttribute('aria-selected', 'true');
});

test('a clear has a beam, a pop, sparks and shards, none of which takes a touch, and all of which go', async ({
  page,
}) => {
  await openBoard(page, ICY);
  await hold(page);
  await tapCells(page, 0, 11);
  await expect(page.locator('.beam')).toHaveCount(2);
  await expect(page.locator('.popped')).toHaveCount(2);
  await expect(page.locator('.cracks')).toHaveCount(2);
  await expect(page.locator('.shard').first()).toBeAttached();
  await expect(page.locator('.spark').first()).toBeAttached();
  for (const ms of [0, 120, 250]) expect(await missedAt(page, ms)).toEqual([]);
  await tapCells(page, 2, 3);
  await expectBoard(page, '.B.../.DDEE/..B..');
  await expect(page.locator('.points')).toHaveText('×2');

  await page.evaluate(() => window.letGo());
  await expect(page.locator(`${EFFECTS}, .combo`)).toHaveCount(0);
});

test('a shuffle whirls the pictures, and leaves the cells under the finger', async ({ page }) => {
  await openBoard(page, '/animals');
  const cells = await boxesOf(page, '[data-cell]');
  await hold(page);
  await button(page, 'Shuffle').tap();
  await expect
    .poll(async () => {
      await missedAt(page, 250);
      return Math.abs((await boxesOf(page, '[data-cell="0"] > .tile'))[0].y - cells[0].y);
    })
    .toBeGreaterThan(cells[0].height);
  expect(await missedAt(page, 250)).toEqual([]);
  expect(await boxesOf(page, '[data-cell]')).toEqual(cells);
  await tapCells(page, 0);
  const [home] = await boxesOf(page, '[data-cell="1"]');
  await expect
    .poll(async () => Math.abs((await boxesOf(page, '[data-cell="1"] > .tile'))[0].y - home.y))
    .toBeLessThan(2);
});

test('under a drift, the points stand where no tile has come to rest', async ({ page }) => {
  await openBoard(page, '/free?board=CDEF/DCFE/GHGH/AABB&drift=down');
  await hold(page);
  await tapCells(page, 12, 13, 14, 15);
  await expectBoard(page, '..../CDEF/DCFE/GHGH');
  await expect(page.locator('.points')).toHaveText('×2');
  await missedAt(page, 400);
  const [{ y, height }] = await boxesOf(page, '.points');
  const top = Math.min(...(await boxesOf(page, '[data-cell]')).map((box) => box.y));
  expect(y + 0.75 * height).toBeLessThan(top);
});

test('the last pair has a moment, which is over before the ending comes', async ({ page }) => {
  await openBoard(page, '/free?board=AABB');
  await hold(page);
  await tapCells(page, 0, 1);
  await expect(page.locator('.spark').first()).toBeAttached();
  await expect(page.locator('.sunburst')).toHaveCount(0);
  await tapCells(page, 2, 3);
  await expect(page.locator('.sunburst')).toHaveCount(1);
  const end = await page
    .locator('.sunburst')
    .evaluate((burst) => burst.getAnimations()[0].effect.getComputedTiming().endTime);
  const wait = await page
    .locator('dialog.ending')
    .evaluate((ending) => ending.style.getPropertyValue('--wait'));
  expect(end).toBeLessThanOrEqual(Number.parseInt(wait, 10));
});

test('a combo is felt more with each pair, and covers no tile, message, tool or clock', async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (ms) => window.buzzes.push(ms) > 0;
  });
  await openBoard(page, '/classic');
  await page.getByRole('timer').tap();
  await hold(page);
  await playPairs(page, 5);
  await expect(page.locator('.combo')).toHaveText('Combo ×5');
  await expect(page.locator('.combo')).toBeVisible();
  await expect(page.locator('.points').last()).toHaveText('+50');
  const buzzes = await page.evaluate(() => window.buzzes);
  expect(buzzes).toHaveLength(5);
  for (let pair = 1; pair < 5; pair++) expect(buzzes[pair]).toBeGreaterThan(buzzes[pair - 1]);

  for (const size of '390x844 360x640 320x568 844x390 768x1024 1024x768 320x260 480x260'.split(' ')) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    const covered = async () => {
      await missedAt(page, 500);
      const [pill] = await boxesOf(page, '.combo');
      return (await boxesOf(page, '[data-board], .message p, .tool, [role=timer]')).filter(
        (box) =>
          Math.min(box.right, pill.right) - Math.max(box.left, pill.left) > 4 &&
          Math.min(box.bottom, pill.bottom) - Math.max(box.top, pill.top) > 4,
      );
    };
    await expect.poll(covered, size).toEqual([]);
  }
});

test('each Duel player has a combo of their own', async ({ page }) => {
  await sitDown(page, 0, 'facing');
  await startRace(page);
  await hold(page);
  for (const cell of (await lineOf(page, 'fox')).slice(0, 4))
    await seat(page, 'fox').locator(`[data-cell="${cell}"]`).tap();
  await expect(seat(page, 'fox').locator('.combo')).toBeVisible();
  await expect(seat(page, 'panda').locator('.combo')).toHaveCount(0);
});

test('the clock and the edges pulse in the last ten seconds, and not before or in a pause', async ({
  page,
}) => {
  await page.clock.install();
  await openBoard(page, '/classic');
  await playPairs(page, 1);
  await page.clock.fastForward(280_000);
  await expect(page.getByRole('timer')).toHaveText(/0:[23]\d|0:40/);
  await expect(page.locator('.tense, .edge-glow')).toHaveCount(0);
  const left = Number((await page.getByRole('timer').innerText()).slice(2));
  await page.clock.fastForward((left - 10) * 1000);
  await expect(page.locator('.tense')).toBeVisible();
  await expect(page.locator('.edge-glow').first()).toBeAttached();
  await page.keyboard.press('p');
  await expect(page.locator('.tense, .edge-glow')).toHaveCount(0);
});

test('with reduced motion a clear still shows, but nothing travels', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openBoard(page, ICY);
  await hold(page);
  await tapCells(page, 0, 11, 2, 3);
  await expect(page.locator('.points')).toHaveText('×2');
  await expect(page.locator('.cracks')).toHaveCount(2);
  await expect(page.locator('.beam').first()).toBeAttached();
  const all = '.tile, .beam, .popped, .sparkles > *, .combo';
  await missedAt(page, 100);
  const early = await boxesOf(page, all);
  await missedAt(page, 240);
  expect(await boxesOf(page, all)).toEqual(early);
});

test('the sparkles are fetched at the first press, and a game goes on without them', async ({ page }) => {
  let asked = 0;
  await page.route('**/assets/effects-*', (route) => {
    asked++;
    return route.abort();
  });
  await page.goto('./#/free?board=AABBCCDD', { waitUntil: 'networkidle' });
  await tile(page, 0).waitFor();
  expect(asked).toBe(0);
  await page.evaluate(() => {
    window.failed = new Promise((resolve) => addEventListener('vite:preloadError', () => resolve(true)));
  });
  await tapCells(page, 0);
  await page.evaluate(() => window.failed);
  await tapCells(page, 1, 2, 3);
  await expectBoard(page, '....CCDD');
  await expect(page.locator('.combo')).toBeHidden();
  await tapCells(page, 4, 5);
  await expectBoard(page, '......DD');
  // A reload would have lost it.
  expect(await page.evaluate(() => window.failed)).toBe(true);
});
