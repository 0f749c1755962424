import { expect, type Page } from '@playwright/test';

export const albumPhotos = (page: Page) => page.locator('.album .thumbnail:not(.deleted)');

/** Heads on one wall, side by side, that differ only in their eyes and mouths. Each is a square of `side`. */
export async function drawPortraits(page: Page, people: number[], side = 400, type = 'image/png') {
  const bytes = await page.evaluate(
    async (spec) => {
      const canvas = new OffscreenCanvas(spec.side * spec.people.length, spec.side);
      const context = canvas.getContext('2d');
      context.scale(spec.side / 100, spec.side / 100);
      for (const person of spec.people) {
        context.fillStyle = '#9bc';
        context.fillRect(0, 0, 100, 100);
        const ovals = [
          ['#346', 50, 100, 40, 22],
          ['#321', 50, 40, 28, 30],
          ['#eba', 50, 50, 24, 28],
          ...[40, 60].map((x) => ['#222', x, 45, person % 2 ? 4 : 2, person % 2 ? 3 : 2]),
          ['#a33', 50, 65, 8, 1 + 2 * (person >> 1)],
        ];
        for (const [colour, x, y, across, down] of ovals) {
          context.fillStyle = colour;
          context.fill(new Path2D(`M${x - across} ${y}a${across} ${down} 0 1 0 0 -0.01`));
        }
        context.translate(100, 0);
      }
      const blob = await canvas.convertToBlob({ type: spec.type, quality: 0.4 });
      return [...new Uint8Array(await blob.arrayBuffer())];
    },
    { people, side, type },
  );
  return Buffer.from(bytes);
}

export async function openAlbum(page: Page) {
  await page.goto('./#/settings');
  await page.locator('.tile-sets button').last().tap();
  await page.locator('.album').waitFor();
}

export function pickPhotos(page: Page, files: [name: string, buffer: Buffer][]) {
  const picked = files.map(([name, buffer]) => ({ name, buffer, mimeType: 'image/png' }));
  return page.locator('.album input').setInputFiles(picked);
}

/** Accepts the crop on show, and waits until that photo is in the list. */
export async function usePhoto(page: Page) {
  const before = await albumPhotos(page).count();
  await page.locator('dialog.cropper .main').tap();
  await albumPhotos(page).nth(before).waitFor();
}

/** Every Delete on show is at least 44 px each way, and at least 6 px from every thumbnail. */
export async function expectDeleteClear(page: Page) {
  const boxes = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [deletes, thumbnails] = [await boxes('.delete'), await boxes('.thumbnail')];
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  expect(deletes).not.toEqual([]);
  for (const box of deletes) {
    expect(Math.round(Math.min(box.width, box.height))).toBeGreaterThanOrEqual(44);
    expect(Math.round(Math.min(...thumbnails.map((other) => gap(box, other))))).toBeGreaterThanOrEqual(6);
  }
}
