import type { Page } from '@playwright/test';
import { openBoard, playPairs, tapCells, winningLine } from '../e2e/support/link.ts';
import { playMoves, solveByTouch } from '../e2e/support/slide.ts';
import {
  asList,
  BIRTHDAY,
  CLASS_LIST,
  drawHeart,
  give,
  makePhotoDeck,
  pickBrush,
  pressPlay,
  stroke,
  typeList,
  winRound,
} from '../e2e/support/workshop.ts';
import type { Scene } from './scene.ts';

const PHRASES = [
  ['Where is the nearest railway station?', '请问最近的火车站在哪里，走路要多久？'],
  ['photosynthesis', '光合作用'],
  ['Donaudampfschifffahrtsgesellschaft', 'Danube steamship company'],
  ['مرحبا بالعالم', 'hello, world'],
  ['ขอบคุณมากครับ', 'thank you very much'],
  ['достопримечательность', 'sight'],
];

async function playWords(page: Page, pairs: string[][]) {
  await typeList(page, asList(pairs));
  await pressPlay(page);
}

async function receive(page: Page, make: Scene) {
  await make(page);
  await page.goto(await give(page, 'Mei', BIRTHDAY));
  await page.locator('.gift-greeting').waitFor();
}

async function unwrap(page: Page, make: Scene) {
  await receive(page, make);
  await page.locator('.gift-greeting .main').tap();
}

async function heartOfOwn(page: Page) {
  await drawHeart(page);
  await page.locator('optgroup').nth(2).waitFor({ state: 'attached' });
  await page
    .locator('select')
    .selectOption(await page.locator('optgroup:nth-child(2) option').getAttribute('value'));
  await pressPlay(page);
}

const twelveWords: Scene = (page) => typeList(page, asList(CLASS_LIST.slice(0, 12)));
const family: Scene = (page) => makePhotoDeck(page, ['Mum', '奶奶', 'Uncle Bartholomew', 'Bao']);
const slide: Scene = async (page) => {
  await page.goto('./#/workshop/slide');
  await page.locator('.slide-sample img').waitFor();
};

export const WORKSHOP_SCENES: Record<string, Scene> = {
  'workshop-shelf': async (page) => {
    await family(page);
    await drawHeart(page);
    await typeList(page, `Week 3: things that we see every day\n${asList(CLASS_LIST)}`);
    await page.goto('./#/workshop');
    await page.locator('.shelf li').nth(1).locator('button').last().tap();
    await page.locator('.shelf .deleted').waitFor();
  },
  'workshop-ready': async (page) => {
    await page.goto('./#/workshop/ready');
    await page.locator('.ready-deck').first().waitFor();
  },
  'workshop-list': (page) =>
    typeList(page, 'Week 3\n1. apple 苹果\n2. ice cream 冰淇淋\n3. banana\n4. T-shirt T恤\n5. 1,000 一千'),
  'workshop-list-ambiguous': (page) => typeList(page, 'go: went, gone\nsee: saw, seen\neat: ate, eaten'),
  'workshop-words': async (page) => {
    await playWords(page, CLASS_LIST);
    await playPairs(page, 2);
    await tapCells(page, (await winningLine(page))[0][0]);
  },
  'workshop-phrases': (page) => playWords(page, PHRASES),
  'workshop-names': (page) => openBoard(page, '/workshop/play/names-animals-en'),
  'workshop-round': async (page) => {
    await playWords(page, CLASS_LIST);
    await page.keyboard.press('h');
    await page.locator('.hinted').first().waitFor();
    await winRound(page);
  },
  'workshop-photos': family,
  'workshop-photos-board': async (page) => {
    await family(page);
    await pressPlay(page);
  },
  'workshop-shape': drawHeart,
  'workshop-shape-shut-in': async (page) => {
    await page.goto('./#/workshop/shape');
    await stroke(page, 48, 51);
    await stroke(page, 18);
    await pickBrush(page, 'stone');
    await stroke(page, 10, 17, 26, 19);
    await page.locator('[data-verdict=stranded]').waitFor();
  },
  'workshop-shape-faces': async (page) => {
    await family(page);
    await heartOfOwn(page);
  },
  'workshop-shape-words': async (page) => {
    await twelveWords(page);
    await heartOfOwn(page);
  },
  'workshop-slide': slide,
  'workshop-give': async (page) => {
    await typeList(page, asList(CLASS_LIST));
    await give(page, 'Ms Lin', BIRTHDAY);
  },
  'workshop-give-qr': async (page) => {
    await typeList(page, asList(CLASS_LIST));
    await give(page, 'Ms Lin', '');
    await page.locator('.qr-button').tap();
  },
  'workshop-give-file': async (page) => {
    await family(page);
    await give(page, 'Mei', BIRTHDAY);
  },
  'workshop-open': async (page) => {
    await page.goto('./#/workshop');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a', mimeType: '', buffer: Buffer.from('a') });
    await page.locator('[role=alert]').waitFor();
  },
  'workshop-gift': (page) => receive(page, twelveWords),
  'workshop-gift-board': async (page) => {
    await unwrap(page, drawHeart);
    await playPairs(page, 15);
  },
  'workshop-gift-won': async (page) => {
    await unwrap(page, twelveWords);
    await winRound(page);
  },
  'workshop-gift-slide': async (page) => {
    await unwrap(page, slide);
    await playMoves(page, 4);
  },
  'workshop-gift-slide-won': async (page) => {
    await unwrap(page, slide);
    await solveByTouch(page);
    await page.locator('.message-card').waitFor();
  },
};
