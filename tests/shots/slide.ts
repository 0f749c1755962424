import type { Page } from '@playwright/test';
import { formatBoard, scramble } from '../../src/engine/slide/index.ts';
import { openBoard } from '../e2e/support/link.ts';
import { clearedLevels, giveResults } from '../e2e/support/results.ts';
import { endingShown, offer, playMoves, readPainting, solveByTouch } from '../e2e/support/slide.ts';
import type { Scene } from './scene.ts';

const openSize = (page: Page, rows: number, columns: number) =>
  openBoard(page, `/slide?board=${formatBoard(scramble(rows, columns, 7))}`);

async function press(page: Page, key: string, ready: string) {
  await page.keyboard.press(key);
  await page.locator(ready).first().waitFor();
}

async function crop(page: Page) {
  await openBoard(page, '/slide');
  await press(page, 'c', 'dialog.chooser');
  await offer(page, await readPainting(page, 'farm'), 'farm.svg');
  await page.locator('dialog.cropper').waitFor();
}

async function openAlbumPicture(page: Page) {
  await giveResults(page, clearedLevels(50));
  await openBoard(page, '/slide/album/meadow');
}

async function win(page: Page) {
  await openBoard(page, '/slide');
  await solveByTouch(page);
}

export const SLIDE_SCENES: Record<string, Scene> = {
  'slide-hint': async (page) => {
    await openSize(page, 4, 4);
    await playMoves(page, 6);
    await press(page, 'h', '[data-hint]');
  },
  'slide-largest': (page) => openSize(page, 10, 10),
  'slide-numbers': async (page) => {
    await openSize(page, 4, 5);
    await press(page, 'c', 'dialog.chooser');
    await page.locator('.digits').tap();
    await page.locator('[data-picture="numbers"]').waitFor();
  },
  'slide-original': async (page) => {
    await openSize(page, 4, 4);
    await press(page, 'o', '.slide-original');
  },
  'slide-sizes': async (page) => {
    await openBoard(page, '/slide');
    await page.locator('.size-button').tap();
    await page.locator('dialog.size-menu').waitFor();
  },
  'slide-album': openAlbumPicture,
  'slide-album-chooser': async (page) => {
    await openAlbumPicture(page);
    await press(page, 'c', '.chapter-pictures');
  },
  'slide-album-unfinished': async (page) => {
    await giveResults(page, clearedLevels(7));
    await page.goto('./#/slide/album/meadow');
    await page.locator('[role="alert"]').waitFor();
  },
  'slide-daily-pause': async (page) => {
    await openBoard(page, '/daily/slide');
    await press(page, 'p', 'dialog.pause');
  },
  'slide-setup': async (page) => {
    await openBoard(page, '/slide');
    await press(page, 'n', 'dialog.slide-setup');
  },
  'slide-pause': async (page) => {
    await openBoard(page, '/slide');
    await press(page, 'p', 'dialog.pause');
  },
  'slide-crop': crop,
  'slide-pictures': async (page) => {
    await crop(page);
    await page.locator('dialog.cropper .main').tap();
    await page.locator('dialog.chooser').waitFor({ state: 'detached' });
    await press(page, 'c', '.delete');
  },
  'slide-won': win,
  'slide-watched': async (page) => {
    await openBoard(page, '/slide?board=1,2,3/4,5,6/0,7,8');
    await page.keyboard.press('s');
    await endingShown(page);
  },
  'slide-daily-won': async (page) => {
    await page.clock.setFixedTime(new Date(2026, 2, 16, 12));
    await openBoard(page, '/daily/slide');
    await solveByTouch(page);
  },
  'slide-scores': async (page) => {
    await win(page);
    await page.goto('./#/scores/slide');
    await page.locator('.entries').waitFor();
  },
  'slide-help': async (page) => {
    await page.goto('./#/help/slide');
    await page.locator('.method').waitFor();
  },
  'slide-bad-link': async (page) => {
    await page.goto('./#/slide?board=2,1,3/4,5,6/7,8,0');
    await page.locator('[role="alert"]').waitFor();
  },
};
