import type { Page } from '@playwright/test';
import { board, playPairs, tapCells } from './link.ts';
import { drawPortraits, usePhoto } from './photos.ts';

/** A week's words, as a teacher might have them. */
export const CLASS_LIST =
  `apple 苹果,banana 香蕉,ice cream 冰淇淋,T-shirt T恤,library 图书馆,teacher 老师,friend 朋友,moon 月亮,
star 星星,train 火车,flower 花,rain 雨,hill 山,tea 茶,book 书,fish 鱼,cat 猫,umbrella 雨伞,breakfast 早餐,window 窗户,
bicycle 自行车,hospital 医院,weather 天气,birthday 生日,kitchen 厨房,elephant 大象,computer 电脑,homework 作业,
good morning 早上好,playground 操场`
    .split(/,\s*/)
    .map((line) => /^(.*) (\S+)$/.exec(line).slice(1));

export const asList = (pairs: string[][]) => pairs.map((pair) => pair.join('\t')).join('\n');

export const BIRTHDAY = '奶奶，生日快乐！ We love you very much. 🎂';

export async function typeList(page: Page, text: string) {
  await page.goto('./#/workshop/words');
  await page.locator('textarea').fill(text);
}

/** These find an editor's buttons in any language. */
export async function pressPlay(page: Page) {
  await page.locator('footer .main').tap();
  await board(page).waitFor();
}

/** Gives the link, where the gift has one. */
export async function give(page: Page, from: string, message: string) {
  await page.locator('footer .button').first().tap();
  await page.locator('.give input').first().fill(from);
  await page.locator('.give textarea').fill(message);
  return (await page.locator('input[readonly]').count()) ? page.locator('input[readonly]').inputValue() : '';
}

/** The pairs under a list, or at an ending. */
export async function previewed(page: Page): Promise<string[][]> {
  const rows = page.locator('.pair-list li');
  await rows.first().waitFor();
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.querySelectorAll('bdi')].map((side) => side.textContent)),
  );
}

export const shelved = (page: Page) => page.locator('.shelf h2');

/** By cell. */
export function labelsOf(page: Page): Promise<Record<string, string>> {
  return page
    .locator('[data-cell]')
    .evaluateAll((tiles) => Object.fromEntries(tiles.map(({ dataset }) => [dataset.cell, dataset.label])));
}

export async function tapLabels(page: Page, ...wanted: string[]) {
  const labels = Object.entries(await labelsOf(page));
  await tapCells(page, ...wanted.map((label) => Number(labels.find(([, shown]) => shown === label)[0])));
}

export async function winRound(page: Page, drift?) {
  await playPairs(page, Infinity, drift);
  await page.locator('dialog.ending').waitFor();
}

export async function goOn(page: Page) {
  await page.locator('dialog.ending .main').tap();
  await page.locator('dialog.ending').waitFor({ state: 'detached' });
  await page.locator('[data-cell]').first().waitFor();
}

export async function makePhotoDeck(page: Page, names: string[]) {
  await page.goto('./#/workshop/photos');
  const files = [];
  for (const person of names.keys())
    files.push({
      name: `IMG_${person}.png`,
      mimeType: 'image/png',
      buffer: await drawPortraits(page, [person]),
    });
  await page.locator('.album input[type=file]').setInputFiles(files);
  for (const _ of names) await usePhoto(page);
  for (const [place, name] of names.entries())
    await page.locator('.album input[type=text]').nth(place).fill(name);
}

/** One finger, through the middles of these cells of the editor's grid. */
export async function stroke(page: Page, ...cells: number[]) {
  await page.locator('[data-shape]').scrollIntoViewIfNeeded();
  const session = await page.context().newCDPSession(page);
  for (const [index, cell] of cells.entries()) {
    const { x, y, width, height } = await page.locator(`[data-place="${cell}"]`).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

export const pickBrush = (page: Page, brush: string) =>
  page.locator('.brushes button').nth(['tile', 'stone', 'ice', 'erase'].indexOf(brush)).tap();

export async function drawHeart(page: Page) {
  await page.goto('./#/workshop/shape');
  await page.locator('.choice').nth(2).locator('button').nth(2).tap();
  await page.locator('[data-verdict=dealable]').waitFor();
}
