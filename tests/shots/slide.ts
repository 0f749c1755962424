import type { Page } from '@playwright/test';
import { formatBoard, scramble } from '../../src/engine/slide/index.ts';
import { openBoard } from '../e2e/support/link.ts';
import { offer, playMoves, solveByTouch } from '../e2e/support/slide.ts';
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
  const drawing = await page.request.get('art/scene-farm.svg');
  await offer(page, await drawing.body(), 'farm.svg');
  await page.locator('dialog.cropper').waitFor();
}

async function win(page: Page) {
  await openBoard(page, '/slide');
  await solveByTouch(page);
  await page.locator('.standing').waitFor();
  await page.locator('.slide-whole').evaluate((whole) => whole.getAnimations()[0]?.finished);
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
    await press(page, 's', '.slide-ending');
  },
  'slide-daily-won': async (page) => {
    await page.clock.setFixedTime(new Date(2026, 2, 16, 12));
    await openBoard(page, '/daily/slide');
    await solveByTouch(page);
    await page.locator('.standing').waitFor();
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
