import { board, openBoard, tile } from './support/link.ts';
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
