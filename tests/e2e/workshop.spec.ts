import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findPath, parseBoard } from '../../src/engine/link/index.ts';
import {
  answer,
  board,
  button,
  openBoard,
  pairsLeft,
  playPairs,
  readBoard,
  tapCells,
  tile,
} from './support/link.ts';
import { countPictures, expectOffline } from './support/offline.ts';
import { albumPhotos, drawPortraits, openAlbum, pickPhotos, usePhoto } from './support/photos.ts';
import { expect, serve, test } from './support/server.ts';
import { expectSameAfterReload, stored } from './support/storage.ts';
import { giveVoices } from './support/voices.ts';
import {
  asList,
  CLASS_LIST,
  drawHeart,
  give,
  goOn,
  labelsOf,
  makePhotoDeck,
  pickBrush,
  pressPlay,
  previewed,
  shelved,
  stroke,
  tapLabels,
  typeList,
  winRound,
} from './support/workshop.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name });
const shape = (page: Page) => page.locator('[data-shape]');
const verdict = (page: Page) => page.locator('.verdict');

/** The labels of each face on the board, which must be the two sides of a pair. */
async function pairsShown(page: Page): Promise<string[]> {
  const faces = (await readBoard(page)).match(/[^/*]/g);
  const byFace = new Map<string, Set<string>>();
  for (const [cell, label] of Object.entries(await labelsOf(page)))
    byFace.set(faces[cell], (byFace.get(faces[cell]) ?? new Set()).add(label));
  return [...byFace.values()].map((labels) => keyOf([...labels]));
}

const keyOf = (sides: string[]) => [...sides].sort().join('|');

test.describe('a list of words', () => {
  test('is read as it is pasted, and played in rounds that bring back what was missed', async ({ page }) => {
    const numbered = CLASS_LIST.map((pair, place) => `${place + 1}. ${pair.join(' ')}`);
    await typeList(page, ['Week 3', '', ...numbered, 'oops'].join('\n'));
    expect(await previewed(page)).toEqual(CLASS_LIST);
    await expect(page.getByRole('alert')).toContainText('Line 33: oops');
    await pressPlay(page);

    const first = await pairsShown(page);
    expect(first).toHaveLength(12);
    const missed = CLASS_LIST.filter((pair) => first.includes(keyOf(pair))).slice(0, 2);
    await tapLabels(page, missed[0][0], missed[1][1]);
    await expect(page.locator('.message')).toContainText('not a pair');
    await expectSameAfterReload(page);
    await winRound(page);
    await goOn(page);
    const second = await pairsShown(page);
    expect(second.filter((pair) => first.includes(pair)).sort()).toEqual(missed.map(keyOf).sort());
    await winRound(page);
    await goOn(page);
    expect(new Set([...first, ...second, ...(await pairsShown(page))])).toEqual(
      new Set(CLASS_LIST.map(keyOf)),
    );
    await winRound(page);

    const listed = await previewed(page);
    expect(listed).toHaveLength(30);
    expect(listed.slice(0, 2).sort()).toEqual([...missed].sort());
    await goOn(page);
    expect(await pairsShown(page)).toEqual(expect.arrayContaining(missed.map(keyOf)));
  });

  test('has more on a board where there is room', async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await typeList(page, asList(CLASS_LIST));
    await pressPlay(page);
    expect(await pairsLeft(page)).toBeGreaterThan(12);
  });

  test('that is ambiguous offers its separators, and one that is too long is refused', async ({ page }) => {
    await typeList(page, 'go: went, gone\nsee: saw, seen');
    await expect(page.getByRole('status').first()).toContainText('more than one way');
    await button(page, 'Comma').first().tap();
    expect((await previewed(page))[0]).toEqual(['go: went', 'gone']);
    await button(page, 'Colon').first().tap();
    expect((await previewed(page))[0]).toEqual(['go', 'went, gone']);

    await page.locator('textarea').fill(Array.from({ length: 501 }, (_, n) => `q${n},a${n}`).join('\n'));
    await expect(page.getByRole('alert')).toContainText('501 pairs');
    await expect(button(page, 'Play')).toBeDisabled();
  });

  test('calls a right answer right, even where it cannot be linked yet', async ({ page }) => {
    await typeList(page, asList(CLASS_LIST));
    await pressPlay(page);
    const position = parseBoard(await readBoard(page));
    const twinOf = (cell) =>
      position.cells.findIndex((face, other) => other !== cell && face === position.cells[cell]);
    const blocked = [...position.cells.keys()].find(
      (cell) => position.cells[cell] >= 0 && !findPath(position, cell, twinOf(cell)),
    );
    await tapCells(page, blocked, twinOf(blocked));
    await expect(page.locator('.message')).toContainText('That is a pair!');
  });

  test('never has two pairs with one answer on a board', async ({ page }) => {
    await typeList(page, '2+2=4\n1+3=4\n1+1=2\n3+3=6\n4+4=8');
    await pressPlay(page);
    expect(Object.values(await labelsOf(page)).filter((label) => label === '4')).toHaveLength(1);
    await winRound(page);
    await expect(page.locator('dialog.ending .main')).toHaveText('Next round');
  });

  test('stays text, whole and at least 16 px, in any script and window', async ({ page }) => {
    const hard = [
      ['<img src=x onerror=alert(1)>', '<b>bold</b>'],
      ['W'.repeat(40), '龘'.repeat(40)],
      ['مرحبا بالعالم', 'ขอบคุณมากครับ'],
      ['достопримечательность', '👨‍👩‍👧 family'],
    ];
    await typeList(page, asList(hard));
    await pressPlay(page);
    for (const [width, height] of [
      [390, 844],
      [320, 568],
      [844, 390],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = () =>
        page.locator('[data-cell]').evaluateAll((tiles) =>
          tiles.flatMap((tile) => {
            const [box, lines] = [tile.getBoundingClientRect(), [...tile.querySelectorAll('text')]];
            const bare = (text) => text.replace(/\s/g, '');
            const whole = bare(lines.map((line) => line.textContent).join('')) === bare(tile.dataset.label);
            const legible = lines.every((line) => {
              const { left, right, top, bottom } = line.getBoundingClientRect();
              const size = Number.parseFloat(getComputedStyle(line).fontSize) * line.getScreenCTM().a;
              return (
                size > 15.9 &&
                left >= box.left &&
                right <= box.right &&
                top >= box.top &&
                bottom <= box.bottom
              );
            });
            return whole && legible ? [] : tile.dataset.label;
          }),
        );
      await expect.poll(faults, `${width}×${height}`).toEqual([]);
    }
    expect(hard.flat()).toEqual(expect.arrayContaining(Object.values(await labelsOf(page))));
    await expect(board(page).locator('img, b')).toHaveCount(0);
  });

  test('is spoken by local voices alone, each side in its language', async ({ page }) => {
    await giveVoices(page, [
      { lang: 'en-US', localService: false },
      { lang: 'en-GB', localService: true },
      { lang: 'zh-CN', localService: true },
    ]);
    await typeList(page, 'apple 苹果');
    await page.getByText('Say the words aloud').tap();
    await pressPlay(page);
    await tapLabels(page, 'apple');
    await expect.poll(() => page.evaluate('said')).toEqual(['en-GB apple']);
    await tapLabels(page, '苹果');
    await expect.poll(() => page.evaluate('said')).toEqual(['en-GB apple', 'zh-CN 苹果']);
  });
});

test.describe('a shape', () => {
  test('is painted with a finger, mirrored, judged as it grows and undone by strokes', async ({ page }) => {
    await page.goto('./#/workshop/shape');
    await stroke(page, 0, 2);
    await expect(shape(page)).toHaveAttribute('data-shape', /^AAA\.\.AAA\//);
    await expect(verdict(page)).toContainText('3 pairs');
    await button(page, 'Off').tap();
    await stroke(page, 27);
    await expect(verdict(page)).toContainText('7 tiles');
    await expect(button(page, 'Give')).toBeDisabled();
    await stroke(page, 63);
    await pickBrush(page, 'stone');
    await stroke(page, 19, 26, 35, 28);
    await expect(page.getByRole('gridcell', { name: /cannot be cleared/ }).first()).toHaveAttribute(
      'data-place',
      '27',
    );
    await expect(button(page, 'Give')).toBeDisabled();
    await button(page, 'Undo').tap();
    await expect(verdict(page)).toContainText('4 pairs');
    const drawn = await shape(page).getAttribute('data-shape');
    await page.reload();
    await expect(shape(page)).toHaveAttribute('data-shape', drawn);
    await pressPlay(page);
    expect((await readBoard(page)).replace(/[A-Z]/g, 'A')).toBe(drawn);
    await winRound(page);
  });

  test('takes a tap straight after a quick stroke', async ({ page }) => {
    await page.goto('./#/workshop/shape');
    const { x, y, height } = await shape(page).boundingBox();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.synthesizeScrollGesture', {
      x: x + 20,
      y: y + 20,
      yDistance: height - 40,
      speed: 3000,
      preventFling: false,
      gestureSourceType: 'touch',
    });
    await pickBrush(page, 'ice');
    await expect(button(page, 'Ice')).toHaveAttribute('aria-pressed', 'true');
  });

  test('too fine for its words says so, and is dragged about', async ({ page }) => {
    await typeList(page, asList(CLASS_LIST));
    await drawHeart(page);
    await page.getByLabel('On the tiles').selectOption({ label: 'Words' });
    await expect(page.getByText('need larger tiles')).toBeVisible();
    await pressPlay(page);
    await expect(page.locator('.message')).toContainText('Drag the board');
    const session = await page.context().newCDPSession(page);
    for (const [x, xDistance, cell] of [
      [20, 350, 16],
      [370, -350, 23],
    ]) {
      for (let drag = 0; drag < 2; drag++)
        await session.send('Input.synthesizeScrollGesture', {
          x,
          y: 400,
          xDistance,
          speed: 3000,
          gestureSourceType: 'touch',
        });
      await expect(tile(page, cell)).toBeInViewport({ ratio: 1 });
    }
  });

  test('too fine for the names of its photos shows the faces alone, and whole', async ({ page }) => {
    await makePhotoDeck(page, ['Grandma', 'Auntie Josephine']);
    await drawHeart(page);
    await page.getByLabel('On the tiles').selectOption({ label: 'Photos' });
    await expect(page.getByText('names do not fit')).toBeVisible();
    await pressPlay(page);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(board(page).locator('image')).toHaveCount(48);
    await winRound(page);
  });

  test('is painted with the keyboard', async ({ page }) => {
    await page.goto('./#/workshop/shape');
    await page.getByRole('gridcell').first().focus();
    for (const key of ['Enter', 'Shift+ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await expect(shape(page)).toHaveAttribute('data-shape', /^A\.{6}A\/AA\.{4}AA\/\./);
  });

  test('takes a deck and a drift, and the words follow their tiles', async ({ page }) => {
    await typeList(page, asList(CLASS_LIST.slice(13, 17)));
    await page.goto('./#/workshop/shape');
    await stroke(page, 3, 27);
    await page.getByLabel('On the tiles').selectOption({ label: 'Words' });
    await button(page, 'Tiles float up').tap();
    await pressPlay(page);
    const expectPairs = async () =>
      expect(CLASS_LIST.map(keyOf)).toEqual(expect.arrayContaining(await pairsShown(page)));
    const opening = await labelsOf(page);
    await playPairs(page, 1, 'up');
    await expectPairs();
    await button(page, 'Undo').tap();
    await expect.poll(() => labelsOf(page)).toEqual(opening);
    await button(page, 'Shuffle').tap();
    await expect.poll(async () => (await stored(page, 'saves'))[0].game.help.shuffles).toBe(1);
    await expectPairs();
    const shuffled = await labelsOf(page);
    await expectSameAfterReload(page);
    expect(await labelsOf(page)).toEqual(shuffled);
  });
});

test('the shelf copies, edits, deletes and puts back, and a backup carries it all', async ({
  page,
  browser,
}) => {
  await makePhotoDeck(page, ['Mum', '奶奶']);
  await page.getByLabel('Name', { exact: true }).fill('Family');
  await drawHeart(page);
  await typeList(page, 'Week 3\napple 苹果\ntea 茶');
  await page.reload();
  await expect(page.locator('textarea')).toHaveValue(/茶$/);
  await page.goto('./#/workshop');
  await button(page, 'Copy: Week 3').tap();
  await link(page, 'Edit: Copy of Week 3').tap();
  await page.getByLabel('Name').fill('Week 4');
  await page.goBack();
  await button(page, 'Delete: Family').tap();
  await button(page, 'Undo: Family').tap();
  await button(page, 'Delete: Week 3').tap();
  await button(page, 'Undo: Week 3').waitFor();
  await page.reload();
  await expect(shelved(page)).toHaveText(['Week 4', 'Shape', 'Family']);

  await page.goto('./#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').tap()]);
  const phone = await browser.newPage();
  await phone.goto('./#/settings');
  const [chooser] = await Promise.all([phone.waitForEvent('filechooser'), button(phone, 'Restore').tap()]);
  await chooser.setFiles({ name: 'backup', mimeType: '', buffer: readFileSync(await download.path()) });
  await answer(phone, 'Yes, restore');
  await phone.locator('.data-report').waitFor();
  await phone.goto('./#/workshop');
  await expect(shelved(phone)).toHaveText(['Week 4', 'Shape', 'Family']);
  await link(phone, 'Play: Family').tap();
  await board(phone).waitFor();
  expect((await pairsShown(phone)).sort()).toEqual(['Mum', '奶奶']);
  expect(await countPictures(phone, '[data-board] image')).toBe(2);
  await phone.close();
});

test('a tab left open takes up what another has typed, and does not undo it', async ({ page }) => {
  await typeList(page, 'apple 苹果');
  await give(page, 'Mei', '');
  const other = await page.context().newPage();
  await other.goto(page.url().replace('/give/', '/words/'));
  const before = await page.locator('input[readonly]').inputValue();
  await other.locator('textarea').fill('apple 苹果\ntea 茶');
  await expect(page.locator('input[readonly]')).not.toHaveValue(before);
  await page.locator('textarea').fill('Hello');
  await expect.poll(() => stored(page, 'works')).toMatchObject([{ work: { note: { message: 'Hello' } } }]);
  await other.getByLabel('Name').fill('Week 4');
  await expect
    .poll(() => stored(page, 'works'))
    .toMatchObject([{ work: { name: 'Week 4', text: 'apple 苹果\ntea 茶', note: { message: 'Hello' } } }]);
});

test('the photos of Settings are the first deck, and a second leaves them alone', async ({ page }) => {
  await openAlbum(page);
  await pickPhotos(page, [['a.png', await drawPortraits(page, [3])]]);
  await usePhoto(page);
  await makePhotoDeck(page, ['Ann', 'Bo']);
  await page.getByLabel('Name', { exact: true }).fill('Class 2');
  await page.goto('./#/workshop');
  await expect(shelved(page)).toHaveText(['Class 2', 'My photos']);
  await link(page, 'Edit: My photos').tap();
  await expect(albumPhotos(page)).toHaveCount(1);
});

test('ready decks play offline, with names in the other language', async ({ browser }) => {
  const server = await serve();
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'allow' });
  await page.goto('./');
  await expectOffline(page, 'ready');
  await server.stop();
  await page.goto('about:blank');
  await page.goto('./#/workshop/ready');
  await button(page, '简体中文').tap();
  await link(page, 'Play: Animals').tap();
  await board(page).waitFor();
  expect(await countPictures(page, '[data-board] image')).toBe(12);
  expect(Object.values(await labelsOf(page)).filter((label) => /\p{sc=Han}/u.test(label))).toHaveLength(12);

  await openBoard(page, '/workshop/play/times-hard');
  await expect(board(page)).toContainText('×');
  for (const pair of await pairsShown(page)) {
    const [a, b] = /(\d+)×(\d+)/.exec(pair).slice(1).map(Number);
    expect(pair.split('|')).toContain(String(a * b));
  }
  await page.close();
});
