import { existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/setup/run.js';
import { answer, button, openBoard } from './support/link.ts';
import { expect, test } from './support/server.ts';
import { drawPicture, offer } from './support/slide.ts';
import { stored } from './support/storage.ts';

const SHARED_VIDEO = resolve(ROOT, '../shared/cases/files/video-without-sound.mp4');
const song = () => readFileSync(resolve(ROOT, 'dist/audio/effects.mp3'));
const musicInput = (page: Page) => page.locator('input[accept^="audio"]');
const choose = (page: Page, name: string, buffer: Buffer) =>
  musicInput(page).setInputFiles({ name, mimeType: 'audio/mpeg', buffer });

const expectPlaying = (page: Page, name: string) => expect(page.getByText(`♪ ${name}`)).toBeVisible();

/** How many of the player's files are sounding now. */
const sounding = (page: Page) =>
  page.evaluate(() => [...window.played].filter((audio) => !audio.paused && audio.currentTime > 0).length);

test('own music plays everywhere, outlives a reload and a bad file, and can be removed', async ({
  page,
}, info) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    window.played = new Set();
    HTMLMediaElement.prototype.play = function () {
      window.played.add(this);
      return play.call(this);
    };
  });
  await page.goto('./#/settings');
  await page.getByRole('heading', { name: 'Your own music' }).tap();
  await choose(page, '<b>song.mp3', song());
  await expect(page.getByText('<b>song.mp3')).toBeVisible();
  await expect.poll(() => sounding(page)).toBe(1);

  await choose(page, 'letter.mp3', Buffer.from('Dear diary'));
  await expect(page.getByRole('alert')).toHaveText(/cannot play/);
  const long = info.outputPath('long.mp3');
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(long, song());
  truncateSync(long, 53_000_001);
  await musicInput(page).setInputFiles(long);
  await expect(page.getByRole('alert')).toHaveText(/54 MB, and the limit is 53/);

  await page.goto('./#/');
  await page.reload();
  await page.getByRole('heading', { name: 'Lianlian' }).tap();
  await expect.poll(() => sounding(page)).toBe(1);
  await page.goto('./#/settings');
  await expect(page.getByText('<b>song.mp3')).toBeVisible();
  await button(page, 'Remove').tap();
  await expect(button(page, 'Choose music')).toBeVisible();
  expect(await sounding(page)).toBe(0);

  await openBoard(page, '/classic');
  await page.goto('./#/settings');
  await expect(page.getByText('<b>song.mp3 was removed.')).toBeVisible();
  await button(page, 'Put back').tap();
  await expectPlaying(page, '<b>song.mp3');
  await expect.poll(() => sounding(page)).toBe(1);
});

test('replaced music can be put back, and the newest of several plays', async ({ page }) => {
  const kept = async () => (await stored(page, 'media')).map(({ name }) => name).sort();
  await page.goto('./#/settings');
  for (const name of ['a.mp3', 'b.mp3']) {
    await choose(page, name, song());
    await expectPlaying(page, name);
  }
  expect(await kept()).toEqual(['b.mp3']);
  await button(page, 'Put back: a.mp3').tap();
  await expectPlaying(page, 'a.mp3');

  await page.reload();
  await expectPlaying(page, 'a.mp3');
  await expect(page.getByRole('heading', { name: 'Also kept on this device' })).toBeVisible();
  await button(page, 'Play this: b.mp3').tap();
  await expectPlaying(page, 'b.mp3');
  await choose(page, 'c.mp3', song());
  await expectPlaying(page, 'c.mp3');
  expect(await kept()).toEqual(['a.mp3', 'c.mp3']);

  await button(page, 'Remove: a.mp3').tap();
  await button(page, 'Put back: a.mp3').tap();
  await button(page, 'Play this: a.mp3').waitFor();
  await expectPlaying(page, 'c.mp3');
  await button(page, 'Remove: c.mp3').dblclick();
  await expectPlaying(page, 'a.mp3');
  expect(await kept()).toEqual(['a.mp3']);
});

test('an erasure leaves nothing to put back', async ({ page }) => {
  await page.goto('./#/settings');
  await choose(page, 'song.mp3', song());
  await button(page, 'Remove').tap();
  await button(page, 'Put back').waitFor();
  await button(page, 'Erase everything').tap();
  await answer(page, 'Yes');
  await expect(button(page, 'Put back')).toBeHidden();
});

/** A short WebM, recorded by the browser. */
async function film(page: Page, withSound: boolean) {
  const bytes = await page.evaluate(async (sound) => {
    const canvas = document.createElement('canvas');
    const stream = canvas.captureStream();
    if (sound) {
      const context = new AudioContext();
      const tone = new OscillatorNode(context);
      stream.addTrack(tone.connect(context.createMediaStreamDestination()).stream.getTracks()[0]);
      tone.start();
    }
    const recorder = new MediaRecorder(stream);
    const parts = [];
    recorder.ondataavailable = ({ data }) => data.size && parts.push(data);
    recorder.start(100);
    for (let frame = 0; parts.length < 4; frame++) {
      canvas.getContext('2d').fillRect(frame, 0, 1, 9);
      await new Promise(requestAnimationFrame);
    }
    recorder.stop();
    await new Promise((resolve) => recorder.addEventListener('stop', resolve));
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  }, withSound);
  return Buffer.from(bytes);
}

test('a video is music only if it has sound', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('heading', { name: 'Your own music' }).tap();
  await choose(page, 'concert.webm', await film(page, true));
  await expectPlaying(page, 'concert.webm');
  await choose(page, 'mime.webm', await film(page, false));
  await expect(page.getByRole('alert')).toHaveText(/video with no sound/);
  await expectPlaying(page, 'concert.webm');
});

test('the shared video without sound is refused', async ({ page }) => {
  test.skip(!existsSync(SHARED_VIDEO), '../shared is absent.');
  await page.goto('./#/settings');
  await musicInput(page).setInputFiles(SHARED_VIDEO);
  await expect(page.getByRole('alert')).toHaveText(/video with no sound/);
});

test('past 150 MB, a picture or a song is refused with what to remove', async ({ page }) => {
  await openBoard(page, '/slide');
  await page.evaluate(async () => {
    const opening = indexedDB.open('lianlian');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('media', 'readwrite');
    const details = { format: 1, id: 'big', kind: 'picture', name: 'big', type: 'image/jpeg' };
    transaction
      .objectStore('media')
      .put({ ...details, size: 149_999_999, addedAt: 1, width: 1, height: 1 }, 'big');
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });
  await button(page, 'Picture').tap();
  await offer(page, await drawPicture(page, 40, 40));
  await button(page, 'Use').tap();
  await expect(page.getByRole('alert')).toHaveText(/150 MB in all. Delete some of your pictures/);
  await page.goto('./#/settings');
  await choose(page, 'song.mp3', song());
  await expect(page.getByRole('alert')).toHaveText(/Delete some of your pictures/);
});
