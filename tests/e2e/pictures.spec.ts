import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/setup/run.js';
import { heif, png } from '../unit/pictures/files.ts';
import { fingersOn } from './support/fingers.ts';
import { answer, board, button, expectBoard, openBoard, readBoard } from './support/link.ts';
import { expectDeleteClear } from './support/photos.ts';
import { expect, test } from './support/server.ts';
import { chooseSize, drawPicture, fileInput, offer, playMoves, solveByTouch } from './support/slide.ts';
import { resume } from './support/storage.ts';

const SHARED = resolve(ROOT, '../shared/pictures');
const CASES = resolve(ROOT, '../shared/cases/files');
const [RED, GREEN, BLUE, YELLOW] = ['100', '010', '001', '110'];

const pictureId = (page: Page) => board(page).getAttribute('data-picture');

/** Accepts the crop, and waits for the picture to reach the board. */
async function use(page: Page) {
  const old = await pictureId(page);
  await button(page, 'Use').tap();
  await expect(board(page)).not.toHaveAttribute('data-picture', old);
}

/** The picture on the board, or else in the cropper, shrunk to `side` pixels each way. */
function look(page: Page, side: number) {
  return page.evaluate(async (pixels) => {
    let source: CanvasImageSource = document.querySelector<HTMLCanvasElement>('.crop-frame canvas');
    if (!source) {
      source = Object.assign(new Image(), { src: document.querySelector('image').getAttribute('href') });
      await source.decode();
    }
    const context = new OffscreenCanvas(pixels, pixels).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, pixels, pixels);
    return {
      aspect: source.width / source.height,
      data: [...context.getImageData(0, 0, pixels, pixels).data],
    };
  }, side);
}

/** The colours near the four corners, each as three bits. */
async function corners(page: Page) {
  const { data } = await look(page, 8);
  const bits = (pixel: number) => data.slice(pixel * 4, pixel * 4 + 3).map((value) => Number(value > 127));
  return [9, 14, 49, 54].map((pixel) => bits(pixel).join(''));
}

test.beforeEach(async ({ page }) => {
  await openBoard(page, '/slide');
});

test('a photo is cropped, played, kept, deleted and put back', async ({ page }) => {
  await playMoves(page, 2);
  const played = await readBoard(page);
  await expect(page.locator('.piece-number')).toHaveCount(0);
  await button(page, 'Picture').tap();
  await offer(page, await drawPicture(page, 800, 400, 'image/webp'), 'notes.txt', 'text/plain');
  await page.locator('.crop-stage').hover();
  await page.mouse.down();
  await page.mouse.move(390, 300);
  await page.mouse.up();
  await use(page);
  expect(await corners(page)).toEqual([RED, RED, BLUE, BLUE]);
  await expect(page.locator('.piece-number')).toHaveCount(8);
  await expectBoard(page, played);

  const id = await pictureId(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-picture', id);
  await button(page, 'Picture').tap();
  await button(page, 'Delete notes.txt').tap();
  await expect(board(page)).toHaveAttribute('data-picture', 'balloon');
  await answer(page, 'Close');
  await page.goto('./#/settings');
  await page.locator('.tile-sets').waitFor();
  await openBoard(page, '/slide');
  await resume(page);
  await button(page, 'Picture').tap();
  await button(page, 'Put back').tap();
  await button(page, 'Delete notes.txt').waitFor();
  await expectDeleteClear(page);
  await expect(board(page)).toHaveAttribute('data-picture', id);
  await answer(page, 'Close');
  await solveByTouch(page);
});

test('two fingers zoom the crop', async ({ page }) => {
  await button(page, 'Picture').tap();
  await offer(page, await drawPicture(page, 400, 400));
  const { x, y } = await page.locator('.crop-stage').boundingBox();
  const fingers = await fingersOn(page);
  await fingers.press(1, { x: x + 40, y: y + 100 });
  await fingers.press(2, { x: x + 100, y: y + 100 });
  await fingers.move(2, { x: x + 220, y: y + 100 });
  await expect(page.getByRole('slider', { name: 'Zoom' })).toHaveValue('3');
});

test('every scene can be played at 5×5 without numbers, and numbers alone can too', async ({ page }) => {
  await chooseSize(page, '5×5');
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  for (const [index, id] of [
    'balloon',
    'reef',
    'farm',
    'lanterns',
    'space',
    'savanna',
    'numbers',
  ].entries()) {
    await page.keyboard.press('c');
    await page.locator('.thumbnail').nth(index).dispatchEvent('click');
    await expect(board(page)).toHaveAttribute('data-picture', id);
    await expect(page.locator('.piece-number')).toHaveCount(0);
  }
  await expect(page.locator('.piece text')).toHaveCount(24);
});

test('a 48-megapixel photo, a panorama and a single pixel are scaled, never stretched', async ({ page }) => {
  for (const [width, height, aspect] of [
    [8000, 6000, 4 / 3],
    [12_000, 600, 2],
    [1, 1, 1],
  ]) {
    const photo = await drawPicture(page, width, height, 'image/jpeg');
    await button(page, 'Picture').tap();
    const said = await page.locator('.chooser p[role="status"]').evaluateHandle((status) => {
      const words = [];
      new MutationObserver(() => words.push(status.textContent)).observe(status, { childList: true });
      return words;
    });
    await offer(page, photo);
    await button(page, 'Whole').tap();
    expect(await said.jsonValue()).toContain('Opening the picture…');
    await use(page);
    const box = await board(page).boundingBox();
    expect(box.width / box.height).toBeCloseTo(aspect);
    expect((await look(page, 1)).aspect).toBeCloseTo(aspect);
    if (width === 8000) expect(await corners(page)).toEqual([RED, GREEN, BLUE, YELLOW]);
  }
});

test('all eight orientations come out upright where createImageBitmap ignores EXIF, as on iOS 15', async ({
  page,
}) => {
  await page.evaluate(() => {
    const create = createImageBitmap;
    window.createImageBitmap = async (source, options) => {
      if (!(source instanceof Blob)) return create(source, options);
      const bytes = new Uint8Array(await source.arrayBuffer());
      // Spoils the name of the EXIF segment.
      bytes[6] = 0;
      return create(new Blob([bytes]), options);
    };
  });
  // Without its worker the page decodes, where the stand-in is.
  await page.route('**/decode.worker-*', (route) => route.abort());
  const photo = await drawPicture(page, 80, 40, 'image/jpeg');
  for (const [index, upright] of [
    [RED, GREEN, BLUE, YELLOW],
    [GREEN, RED, YELLOW, BLUE],
    [YELLOW, BLUE, GREEN, RED],
    [BLUE, YELLOW, RED, GREEN],
    [RED, BLUE, GREEN, YELLOW],
    [BLUE, RED, YELLOW, GREEN],
    [YELLOW, GREEN, BLUE, RED],
    [GREEN, YELLOW, RED, BLUE],
  ].entries()) {
    const exif = Buffer.from(
      `ffe100224578696600004d4d002a0000000800010112000300000001000${index + 1}000000000000`,
      'hex',
    );
    await button(page, 'Picture').tap();
    await offer(page, Buffer.concat([photo.subarray(0, 2), exif, photo.subarray(2)]));
    await use(page);
    expect(await corners(page), `orientation ${index + 1}`).toEqual(upright);
  }
});

test('a dropped photo is turned as its EXIF says, and a pasted transparent one gets a ground', async ({
  page,
}) => {
  const hand = (type: string, bytes: Buffer) =>
    page.evaluate(
      ([name, content]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(content)], 'file'));
        const drop = new DragEvent('drop', { dataTransfer: data });
        dispatchEvent(name === 'drop' ? drop : new ClipboardEvent('paste', { clipboardData: data }));
      },
      [type, [...bytes]] as const,
    );
  const photo = await drawPicture(page, 80, 40, 'image/jpeg');
  const quarterTurn = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  await hand('drop', Buffer.concat([photo.subarray(0, 2), quarterTurn, photo.subarray(2)]));
  await use(page);
  expect(await corners(page)).toEqual([BLUE, RED, YELLOW, GREEN]);

  await hand('paste', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'));
  await use(page);
  expect(Math.min(...(await look(page, 1)).data)).toBeGreaterThan(200);
});

test('a file that cannot be used is named for its fault, and the game is untouched', async ({
  page,
}, info) => {
  await playMoves(page, 1);
  const played = await readBoard(page);
  const photo = await drawPicture(page, 300, 300, 'image/jpeg');
  await button(page, 'Picture').tap();
  for (const [bytes, cause] of [
    [Buffer.alloc(0), /empty/],
    [photo.subarray(0, 100), /damaged/],
    [Buffer.from('Dear diary'), /not a picture/],
    [photo.subarray(0, photo.indexOf('ffda', 0, 'hex') + 14), /damaged/],
    [Buffer.from('<!DOCTYPE html><svg></svg>'), /not a picture/],
    [heif(400, 300, 'heic\0\0\0\0mif1'), /HEIC/],
    [png(20_000, 20_000), /400 megapixels/],
  ] as const) {
    await offer(page, bytes);
    await expect(page.getByRole('alert')).toHaveText(cause);
  }
  await offer(page, Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><rect'), 'a.svg', 'image/svg+xml');
  await expect(page.getByRole('alert')).toHaveText(/damaged/);
  const huge = info.outputPath('huge.jpg');
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(huge, photo);
  truncateSync(huge, 105_000_001);
  await fileInput(page).setInputFiles(huge);
  await expect(page.getByRole('alert')).toHaveText(/106 MB, and the limit is 105/);
  await expect(board(page)).toHaveAttribute('data-picture', 'balloon');
  await expectBoard(page, played);
});

/** Offers a file under a name and type that say nothing true, and gives what the cropper shows of it. */
async function open(page: Page, bytes: Buffer) {
  await offer(page, bytes, 'download', 'text/plain');
  await page.locator('.crop-frame').waitFor();
  const seen = { aspect: (await look(page, 1)).aspect, corners: await corners(page) };
  await page.locator('.cropper .actions button').first().dispatchEvent('click');
  return seen;
}

test('whatever an <img> shows is a picture, at its own shape and filling its frame', async ({ page }) => {
  const XMLNS = '"http://www.w3.org/2000/svg"';
  const quarters = (prefix = '') =>
    ['#f00', '#0f0', '#00f', '#ff0']
      .map(
        (fill, at) =>
          `<${prefix}rect x="${(at % 2) * 120}" y="${(at >> 1) * 160}" width="120" height="160" fill="${fill}"/>`,
      )
      .join('');
  const label =
    '<foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>';
  const sized = (content: string) => `<svg xmlns=${XMLNS} width="240" height="320">${content}</svg>`;
  const files = {
    'a JPEG with no end mark': (await drawPicture(page, 6000, 8000, 'image/jpeg')).subarray(0, -2),
    'a PNG with no last chunk': (await drawPicture(page, 240, 320)).subarray(0, -12),
    'an SVG with no size': Buffer.from(`<svg xmlns=${XMLNS}>${quarters()}</svg>`),
    'an SVG sized in per cent': Buffer.from(
      `<svg xmlns=${XMLNS} width="100%" height="100%" style="opacity:1">${quarters()}</svg>`,
    ),
    'an SVG with a prefix': Buffer.from(
      `<s:svg xmlns:s=${XMLNS} viewBox="0 0 240 320">${quarters('s:')}</s:svg>`,
    ),
    'an SVG with HTML in it': Buffer.from(sized(quarters() + label)),
    'an SVG after a long comment': Buffer.from(`<!--${' '.repeat(9000)}-->${sized(quarters())}`),
    'an SVG in UTF-16': Buffer.from(`\ufeff${sized(quarters())}`, 'utf16le'),
  };
  await button(page, 'Picture').tap();
  for (const [name, bytes] of Object.entries(files)) {
    expect(await open(page, bytes), name).toEqual({
      aspect: expect.closeTo(0.75, 1),
      corners: [RED, GREEN, BLUE, YELLOW],
    });
  }
  const margins = await open(page, Buffer.from(sized('<rect width="100" height="40"/>')));
  expect(margins.aspect, 'an SVG with a size keeps its margins').toBeCloseTo(0.75);

  await offer(page, files['an SVG with HTML in it']);
  await use(page);
  expect(await corners(page)).toEqual([RED, GREEN, BLUE, YELLOW]);
});

test('the shared ordinary files open', async ({ page }) => {
  test.skip(!existsSync(CASES), '../shared is absent.');
  await button(page, 'Picture').tap();
  for (const [name, aspect] of [
    ['panorama-no-end-mark.jpg', 6000 / 1400],
    ['svg-no-size.svg', 2],
    ['svg-prefixed.svg', 2],
    ['svg-with-html-label.svg', 2],
  ] as const) {
    expect((await open(page, readFileSync(resolve(CASES, name)))).aspect, name).toBeCloseTo(aspect, 1);
  }
});

test('every file of the shared BMP and EXIF suites opens upright', async ({ page }) => {
  test.skip(!existsSync(SHARED), '../shared is absent.');
  await button(page, 'Picture').tap();
  for (const [folder, ending, model] of [
    ['bmp', '.bmp', 'rgb24.bmp'],
    ['exif', '.jpg', 'Landscape_1.jpg'],
  ]) {
    const brightness = async (name: string) => {
      await offer(page, readFileSync(resolve(SHARED, folder, name)), name);
      await page.locator('.crop-frame').waitFor();
      const { data } = await look(page, 12);
      await page.locator('.cropper .actions button').first().dispatchEvent('click');
      return Array.from(
        { length: 144 },
        (_, at) => 0.3 * data[at * 4] + 0.6 * data[at * 4 + 1] + 0.1 * data[at * 4 + 2],
      );
    };
    const upright = await brightness(model);
    const rows = Array.from({ length: 12 }, (_, row) => upright.slice(row * 12, row * 12 + 12));
    const turned = [rows.toReversed().flat(), rows.flatMap((row) => row.toReversed()), upright.toReversed()];
    for (const name of readdirSync(resolve(SHARED, folder)).filter((file) => file.endsWith(ending))) {
      const seen = await brightness(name);
      const from = (other: number[]) => Math.hypot(...seen.map((value, at) => value - other[at]));
      expect(from(upright), name).toBeLessThan(Math.min(...turned.map(from)));
    }
  }
});
