import { fingersOn } from './support/fingers.ts';
import {
  board,
  button,
  centresOf,
  expectBoard,
  openBoard,
  playPairs,
  readBoard,
  tapCells,
  tile,
  winningLine,
} from './support/link.ts';
import { expect, test } from './support/server.ts';
import { watchWorker } from './support/spies.ts';

const message = (page) => page.locator('.message');

test('a first-time player who begins with Classic is coached through one pair', async ({ page }) => {
  await openBoard(page, '/classic');
  await expect(message(page)).toContainText('Tap the tile that the hand points at.');
  const pair = await page
    .locator('.taught')
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
  await tapCells(page, pair[0]);
  await expect(message(page)).toContainText('Now tap its twin.');
  await tapCells(page, pair[1]);
  await expect(message(page)).toContainText('Well done!');
  await openBoard(page, '/animals');
  await expect(page.locator('[data-cell]')).toHaveCount(84);
  await expect(page.locator('.hand')).toHaveCount(0);
});

test('taps within one frame neither lose a pair nor clear three tiles', async ({ page }) => {
  await openBoard(page, '/free?board=AAAA');
  await page.evaluate(() => {
    const tiles = [0, 2, 0, 3].map((cell) => document.querySelector(`[data-cell="${cell}"]`));
    for (const each of tiles) each.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  });
  await expectBoard(page, '.A.A');
  await tapCells(page, 1);
  await expect(page.getByRole('heading', { name: 'Board cleared!' })).toBeVisible();
});

test('the worker answers after every clear and for every new hint, and a repeated hint costs nothing', async ({
  page,
}) => {
  const answered = await watchWorker(page);
  await openBoard(page, '/classic');
  await expect.poll(() => answered('hasMove')).toBe(1);
  for (let round = 1; round <= 3; round++) {
    await button(page, 'Hint').tap();
    await expect(page.locator('.hinted')).toHaveCount(2);
    await expect(page.locator('.trail.hint')).toBeAttached();
    for (let press = 0; press < 17; press++) await page.keyboard.press('h');
    await expect(button(page, 'Hint')).toHaveAccessibleName(`Hint, ${10 - round} left`);
    expect(await answered('hint')).toBe(round);
    await tapCells(
      page,
      ...(await page.locator('.hinted').evaluateAll((all) => all.map((cell) => cell.dataset.cell))),
    );
    await expect(page.locator('.hinted')).toHaveCount(0);
    await expect.poll(() => answered('hasMove')).toBe(round + 1);
  }
});

test('a pair that does not link shows why not', async ({ page }) => {
  await openBoard(page, '/free?board=A.B/C../CBA');
  await tapCells(page, 0, 8);
  await expect(message(page)).toContainText('That link needs 3 turns.');
  await expect(page.locator('.turn.extra')).toHaveText('3');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  await openBoard(page, '/free?board=ABC/BAC/DD.');
  await expectBoard(page, 'ABC/BAC/DD.');
  await tapCells(page, 0, 4);
  await expect(message(page)).toContainText('That tile is walled in.');
});

test('a dead board is seen as dead, and can be won after a shuffle', async ({ page }) => {
  await openBoard(page, '/free?board=AB/BA');
  await expect(message(page)).toContainText('No moves left.');
  await page.keyboard.press('u');
  await button(page, 'Shuffle').tap();
  await expect(message(page)).toContainText('Shuffled.');
  await playPairs(page);
});

test('a lost board says so at a hint, and one tap rewinds it and marks the pair', async ({ page }) => {
  await openBoard(page, '/free?board=BACC/ABAA');
  await tapCells(page, 6, 7);
  await button(page, 'Hint').tap();
  await expect(message(page)).toContainText('can no longer be won');
  await button(page, 'Rewind').tap();
  await expectBoard(page, 'BACC/ABAA');
  await expect(page.getByRole('gridcell', { name: /lost the game/ })).toHaveCount(2);
});

test('a press during a glide goes to the tile drawn under the finger, and is judged on the settled board', async ({
  page,
}) => {
  await openBoard(page, '/free?board=BC/AA/CB/DD&drift=down');
  const [topLeft] = await centresOf(page, [0]);
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await tapCells(page, 2, 3);
  await expectBoard(page, '../BC/CB/DD');
  await page.touchscreen.tap(topLeft.x, topLeft.y);
  await expect(tile(page, 2)).toHaveAttribute('aria-selected', 'true');
});

test('a drift is described as the player sees it, and turning the phone loses nothing', async ({ page }) => {
  await openBoard(page, '/free?board=AABBCCDDEE/FFGGHHIIJJ&drift=down');
  await expect(message(page)).toContainText('Tiles slide right');
  await tapCells(page, 10, 11, 2);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(message(page)).toContainText('Tiles fall down');
  await expect(tile(page, 2)).toHaveAttribute('aria-selected', 'true');
  await expectBoard(page, '..BBCCDDEE/AAGGHHIIJJ');
});

test('a resting thumb blocks neither tiles nor tools, and two thumbs can alternate', async ({ page }) => {
  await openBoard(page, '/free?board=AABB/CCDD');
  const fingers = await fingersOn(page);
  const [first, second] = await centresOf(page, [0, 1]);
  await fingers.press(0, { x: 3, y: 400 });
  await fingers.press(1, first);
  await fingers.press(2, second);
  await fingers.lift(1);
  await fingers.lift(2);
  await expectBoard(page, '..BB/CCDD');
  const { x, y } = await button(page, 'Undo').boundingBox();
  await fingers.press(1, { x: x + 20, y: y + 20 });
  await fingers.lift(1);
  await expectBoard(page, 'AABB/CCDD');
});

test('a board of tiny tiles opens whole, zooms by a pinch that makes no move, pans, and acts on release', async ({
  page,
}) => {
  const notation = Array(30).fill('A'.repeat(16)).join('/');
  await openBoard(page, `/free?board=${notation}`);
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  const fingers = await fingersOn(page);
  const width = async () => (await tile(page, 0).boundingBox()).width;
  const small = await width();
  const [left, right] = await centresOf(page, [247, 248]);
  await fingers.press(0, left);
  await fingers.press(1, right);
  for (let step = 1; step <= 4; step++) await fingers.move(1, { x: right.x + step * 15, y: right.y });
  await fingers.lift(0);
  await fingers.lift(1);
  expect(await width()).toBeGreaterThan(2 * small);

  const [before] = await centresOf(page, [247]);
  await fingers.press(0, before);
  for (let step = 1; step <= 3; step++) await fingers.move(0, { x: before.x, y: before.y + step * 20 });
  await fingers.lift(0);
  const [after] = await centresOf(page, [247]);
  expect(after.y).toBeGreaterThan(before.y + 30);
  await fingers.press(0, after);
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  await fingers.lift(0);
  await expect(tile(page, 247)).toHaveAttribute('aria-selected', 'true');
  await expectBoard(page, notation);
  await button(page, 'Zoom out').tap();
  await expect(board(page)).toBeInViewport({ ratio: 1 });
});

test('the keyboard alone finishes a board, through one tab stop, with moves announced', async ({ page }) => {
  await openBoard(page, '/free?board=ABA/CBC');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(board(page).locator('[tabindex="0"]')).toHaveCount(1);
  await press('Tab', 'Enter', 'n');
  await expect(tile(page, 2)).toBeFocused();
  await expect(tile(page, 2)).toHaveAccessibleName('Dog');
  await press('Space');
  await expect(page.locator('[aria-live]')).toHaveText('Dog cleared, 2 pairs left.');
  await press('p');
  await button(page, 'Resume').press('Enter');
  await expect(board(page)).toBeVisible();
  await page.evaluate(() => document.activeElement.blur());
  await press('ArrowUp');
  await expect(page.locator('[data-place="2"]')).toBeFocused();
  await press('ArrowLeft', 'Enter', 'ArrowDown', 'Enter', 'Home', 'Enter', 'End', 'Enter');
  await expect(page.getByRole('heading', { name: 'Board cleared!' })).toBeVisible();
});

test('a tap touches only the cells that it changed, and the clock touches none', async ({ page }) => {
  await openBoard(page, '/animals');
  await playPairs(page, 1);
  const [pair] = await winningLine(page);
  await board(page).evaluate((grid) => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.touched.add(target.closest('[data-place]')?.dataset.place);
    }).observe(grid, { subtree: true, childList: true, attributes: true });
  });
  const touched = () =>
    page.evaluate(() =>
      [...window.touched]
        .filter(Boolean)
        .map(Number)
        .sort((a, b) => a - b),
    );
  await expect(page.getByRole('timer')).not.toHaveText(await page.getByRole('timer').innerText());
  expect(await touched()).toEqual([]);
  await tapCells(page, ...pair);
  await expect.poll(touched).toEqual(pair.toSorted((a, b) => a - b));
});

test('a malformed link names its cause, and harms no saved game', async ({ page }) => {
  await openBoard(page, '/free?board=AABB');
  await tapCells(page, 0, 1);
  const causes = {
    '': 'empty',
    'ABC/AB': 'row 2 has 2 cells',
    '<img>': '“<”',
    AAB: 'odd number of “B”',
    '*AA': 'ice mark',
    '..': 'no tiles',
    'AA&drift=sideways': 'a way that this game does not know',
    ['A'.repeat(32)]: 'too large',
  };
  for (const [text, cause] of Object.entries(causes)) {
    await page.goto(`./#/free?board=${text}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await openBoard(page, '/free?board=AABB');
  expect(await readBoard(page)).toBe('..BB');
});
