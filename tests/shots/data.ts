import type { Page } from '@playwright/test';
import { openBoard } from '../e2e/support/link.ts';
import type { Scene } from './scene.ts';

async function choose(page: Page, file: string) {
  await page.goto('./#/settings');
  await page.locator('.data input').setInputFiles(file);
}

/** Backups, and what a player sees when something fails. */
export const DATA_SCENES: Record<string, Scene> = {
  'data-restore': async (page) => {
    await choose(page, 'tests/unit/backup/fixtures/played-backup-v1.txt');
    await page.locator('dialog').waitFor();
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
