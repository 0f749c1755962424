import type { Page } from '@playwright/test';
import type { SceneId } from '../../src/ui/art-names.ts';
import { accept, openChallenge, routeOf, watch } from '../e2e/support/challenge.ts';
import { openBoard, playPairs, tapCells } from '../e2e/support/link.ts';
import { openAlbum, pickPhotos, usePhoto } from '../e2e/support/photos.ts';
import { playMoves, readPainting, solveByTouch } from '../e2e/support/slide.ts';
import { wonLink, wonSlide } from '../unit/challenge/games.ts';
import type { Scene } from './scene.ts';

const LONG_NAME = 'Grandma Wolfeschlegelste';

async function pausedReplay(page: Page, challenge) {
  await openChallenge(page, challenge);
  await watch(page);
  await page.locator('.theatre .tool').first().tap();
  await page.locator('.theatre input').fill('9');
}

export const CHALLENGE_SCENES: Record<string, Scene> = {
  'challenge-greeting': (page) => openChallenge(page, wonLink({ name: LONG_NAME, shuffles: 1 })),
  'challenge-link': async (page) => {
    await openChallenge(page, wonLink({ name: LONG_NAME, wait: 200 }));
    await accept(page);
    await playPairs(page, 4);
    await page.locator('.rival:not([aria-valuenow="1"])').waitFor({ state: 'attached' });
  },
  'challenge-slide': async (page) => {
    await openChallenge(page, wonSlide({ name: '小明' }));
    await accept(page);
    await playMoves(page, 6);
  },
  'challenge-link-result': async (page) => {
    await openChallenge(
      page,
      wonLink({ columns: 4, rows: 2, faces: 2, shuffles: 1, wait: 9000, name: LONG_NAME }),
    );
    await accept(page);
    await playPairs(page);
    await page.locator('.comparison').waitFor();
  },
  'challenge-slide-result': async (page) => {
    await openChallenge(page, wonSlide({ rows: 2, name: '小明' }));
    await accept(page);
    await solveByTouch(page);
  },
  'challenge-link-replay': (page) => pausedReplay(page, wonLink({ name: LONG_NAME })),
  'challenge-slide-replay': (page) => pausedReplay(page, wonSlide()),
  'challenge-paste': async (page) => {
    await page.goto('./#/challenge');
    await page.locator('textarea').fill(`Can you beat that? #${routeOf(wonLink()).slice(0, 90)}`);
    await page.locator('.main').tap();
    await page.locator('[role="alert"]').waitFor();
  },
};

async function pickScenes(page: Page, ...scenes: SceneId[]) {
  await openAlbum(page);
  const files = await Promise.all(
    scenes.map(async (scene) => [`${scene}.svg`, await readPainting(page, scene)]),
  );
  await pickPhotos(page, [['IMG_20240203_notes.txt', Buffer.from('Not a picture')], ...files]);
  await page.locator('dialog.cropper').waitFor();
}

async function addScenes(page: Page, ...scenes: SceneId[]) {
  await pickScenes(page, ...scenes);
  for (const _ of scenes) await usePhoto(page);
}

export const PHOTO_SCENES: Record<string, Scene> = {
  'photos-crop': (page) => pickScenes(page, 'farm', 'reef'),
  'photos-album': async (page) => {
    await addScenes(page, 'farm', 'reef', 'space');
    await page.locator('.album .delete').nth(1).tap();
    await page.locator('.album .restore').scrollIntoViewIfNeeded();
  },
  'music-several': async (page) => {
    await page.goto('./#/settings');
    const buffer = await (await page.request.get('audio/effects.mp3')).body();
    const choose = async (name: string) => {
      await page.locator('input[accept^="audio"]').setInputFiles({ name, mimeType: 'audio/mpeg', buffer });
      await page.getByText(`♪ ${name}`).waitFor();
    };
    await choose('Lullaby.mp3');
    await choose('Grandma_sings_at_the_Spring_Festival_2024.mp3');
    await page.locator('.songs button').tap();
    await page.getByText('♪ Lullaby.mp3').waitFor();
    await choose('茉莉花.mp3');
    await page
      .locator('.songs')
      .first()
      .evaluate((songs) => songs.scrollIntoView({ block: 'center' }));
  },
  'photos-board': async (page) => {
    await addScenes(page, 'farm', 'reef', 'space');
    await openBoard(page, '/free?board=ABCDEF/CA*BFED/GHABHG/BCCAAA');
    await tapCells(page, 1);
  },
};
