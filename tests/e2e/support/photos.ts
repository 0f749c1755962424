import type { Page } from '@playwright/test';

export const albumPhotos = (page: Page) => page.locator('.album .thumbnail:not(.deleted)');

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
