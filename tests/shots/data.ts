import type { Page } from '@playwright/test';
import { openBoard, playPairs } from '../e2e/support/link.ts';
import type { Scene } from './scene.ts';

async function choose(page: Page, file: string) {
  await page.goto('./#/settings');
  await page.locator('.data input').setInputFiles(file);
}

async function meetBackup(page: Page) {
  for (const route of ['/classic', '/animals']) {
    await openBoard(page, route);
    await playPairs(page, 3);
    await page.goto('./#/settings');
    await page.locator('.data').waitFor();
  }
  await choose(page, 'tests/unit/backup/fixtures/played-backup-v1.txt');
  await page.locator('dialog .choice').first().waitFor();
}

/** Backups, and what a player sees when something fails. */
export const DATA_SCENES: Record<string, Scene> = {
  'data-restore': async (page) => {
    await choose(page, 'tests/unit/backup/fixtures/played-backup-v1.txt');
    await page.locator('dialog').waitFor();
  },
  'data-clash': meetBackup,
  'data-aside': async (page) => {
    await meetBackup(page);
    await page.locator('dialog .main').tap();
    await page.locator('.aside-games').scrollIntoViewIfNeeded();
  },
  'data-notice': async (page) => {
    await page.addInitScript('IDBFactory.prototype.open = null');
    await openBoard(page, '/classic');
  },
  'data-bad-file': async (page) => {
    await choose(page, 'package.json');
    await page.getByRole('alert').waitFor();
  },
  'data-refused': async (page) => {
    await page.addInitScript('IDBFactory.prototype.open = null');
    await openBoard(page, '/classic');
    await page.keyboard.press('p');
    await page.locator('dialog [role=alert]').waitFor();
  },
  'data-no-start': async (page) => {
    await page.route('**/assets/boot-*.js', (route) => route.abort());
    await page.goto('./');
    await page.getByRole('alert').waitFor();
  },
};
