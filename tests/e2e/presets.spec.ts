import {
  answer,
  atRest,
  board,
  button,
  centresOf,
  expectBoard,
  openBoard,
  pairsLeft,
  playPairs,
  readBoard,
  shieldGone,
  tapCells,
  tile,
  winningLine,
} from './support/link.ts';
import {
  addPlayer,
  answerGate,
  enter,
  presetButton,
  solveBySwaps,
  usePreset,
  visit,
} from './support/players.ts';
import { expect, test } from './support/server.ts';
import { giveUp } from './support/storage.ts';
import { giveVoices } from './support/voices.ts';

const switchesOn = (page) => page.locator('.explained [aria-checked="true"]');
const toggle = (page, name) => page.getByRole('switch', { name: new RegExp(`^${name}`) });

test('Settings opens from Pause and returns to the paused game, and starts with what most people want', async ({
  page,
}) => {
  await openBoard(page, '/classic');
  await playPairs(page, 2);
  const left = await readBoard(page);
  await button(page, 'Pause').tap();
  await page.getByRole('link', { name: 'Settings' }).tap();
  for (const control of [
    button(page, 'Comfort'),
    toggle(page, 'Large text'),
    toggle(page, 'Music'),
    button(page, '繁體中文'),
  ])
    await expect(control).toBeInViewport({ ratio: 1 });
  await button(page, 'Comfort').tap();
  await page.getByRole('button', { name: 'Back', exact: true }).tap();
  await button(page, 'Resume').tap();
  await expectBoard(page, left);
  await expect(page.getByRole('timer')).toHaveAttribute('aria-label', 'Time');
});

test('a preset only sets switches, and each can be set alone', async ({ page }) => {
  await usePreset(page, 'comfort');
  await expect(switchesOn(page)).toHaveCount(5);
  await presetButton(page, 'child').tap();
  await expect(switchesOn(page)).toHaveCount(11);
  await expect(page.locator('html')).not.toHaveClass(/large-text/);
  await toggle(page, 'Gate for adults').tap();
  await expect(page.locator('.presets [aria-pressed="true"]')).toHaveCount(0);
  await presetButton(page, 'standard').tap();
  await expect(switchesOn(page)).toHaveCount(0);
  await toggle(page, 'Swap pieces').tap();
  await openBoard(page, '/slide');
  expect(await readBoard(page)).toMatch(/^[1-4],[1-4]\/[1-4],[1-4]$/);
  await button(page, 'Picture').tap();
  await expect(page.locator('dialog input[type=file]')).toBeAttached();
});

test.describe('Comfort', () => {
  // With a browser's bars, and without.
  for (const height of [664, 844])
    test(`deals tiles of 56 px on a phone ${height} px high`, async ({ page }) => {
      await page.setViewportSize({ width: 390, height });
      await usePreset(page, 'comfort');
      const expectBig = async (name) => {
        const { width, height: tall } = await page
          .locator('[data-cell]')
          .first()
          .evaluate((cell) => ({ width: cell.offsetWidth, height: cell.offsetHeight }));
        expect(Math.min(width, tall), name).toBeGreaterThanOrEqual(56);
      };
      for (const route of ['/classic', '/arcade', '/free/play', '/slide', '/animals']) {
        await visit(page, route);
        await expectBig(route);
      }
      await button(page, 'Pause').tap();
      await answer(page, 'Variety');
      await expect(page.locator('h1')).toHaveText('Variety');
      await expectBig('variety');
      await visit(page, '/duel');
      await button(page, 'Start').tap();
      await page.locator('[data-cell]').first().waitFor({ state: 'attached' });
      await expectBig('duel');
    });

  test('lets no countdown end a game, and lists it as unranked under its own size', async ({ page }) => {
    await page.clock.install();
    await usePreset(page, 'comfort');
    await openBoard(page, '/classic');
    await playPairs(page, 1);
    await page.clock.fastForward('20:00');
    await playPairs(page, 1);
    await giveUp(page);
    await expect(page.locator('.ending')).toContainText('unranked');
    await page.goto('./#/scores');
    await expect(page.locator('.panel:has(.entries) h2')).toHaveText(['Unranked games · Big tiles']);
  });

  test('ignores a tremor on a switch', async ({ page }) => {
    await usePreset(page, 'comfort');
    await toggle(page, 'Music').dblclick();
    await expect(toggle(page, 'Music')).toBeChecked();
  });

  test('ends a run with every way on in sight', async ({ page }) => {
    await usePreset(page, 'comfort');
    await openBoard(page, '/classic');
    await playPairs(page, 1);
    await giveUp(page);
    await expect(button(page, 'Exit')).toBeInViewport({ ratio: 1 });
  });

  test('ignores a tremor, lights twins, and shows no backdrop', async ({ page }) => {
    await usePreset(page, 'comfort');
    await openBoard(page, '/animals');
    const [[cell]] = await winningLine(page);
    const [{ x, y }] = await centresOf(page, [cell]);
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const touchAt = async (seconds) => {
      const timestamp = start + seconds;
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
        timestamp,
      });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
    await touchAt(0);
    await touchAt(0.25);
    await expect(tile(page, cell)).toHaveAttribute('aria-selected', 'true');
    // A twin that the first lesson points at has the lesson's light.
    const twins = page.getByRole('gridcell', {
      name: new RegExp(`^${(await tile(page, cell).getAttribute('aria-label')).split(',')[0]}(,|$)`),
      selected: false,
    });
    await expect(twins).toHaveClass(Array(3).fill(/twin|taught/));
    await expect(page.locator('.twin').and(twins)).toHaveCount(await page.locator('.twin').count());
    await touchAt(0.6);
    await expect(tile(page, cell)).toHaveAttribute('aria-selected', 'false');
    await expect(page.locator('.backdrop')).toHaveCSS('display', 'none');
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'allow' });
    test('keeps a message until it is closed', async ({ page }) => {
      await usePreset(page, 'comfort');
      await page.goto('./#/');
      const notice = page.locator('.notice', { hasText: 'Ready to play offline' });
      await expect(notice).toHaveCSS('animation-name', 'none', { timeout: 60_000 });
      await notice.getByRole('button', { name: 'Close' }).tap();
      await expect(notice).toHaveCount(0);
    });
  });
});

test.describe('Child', () => {
  /** Taps wherever a hand points, as someone who cannot read would, until the board is won. */
  async function followTheHand(page, hand) {
    while ((await pairsOrPieces(page)) > 0) {
      // A long pause brings the hand back.
      await expect(async () => {
        if (!(await page.locator(hand).isVisible())) await page.clock.fastForward(10_000);
        await expect(page.locator(hand)).toBeVisible({ timeout: 1000 });
      }).toPass();
      const before = await readBoard(page);
      for (let tap = 0; tap < 2; tap++) {
        await shieldGone(page);
        const pointedAt = page.locator(hand).locator('..');
        await atRest(pointedAt);
        const { x, y, width, height } = await pointedAt.boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        if (tap === 0) await page.locator('[aria-selected="true"]').waitFor();
      }
      await expect(board(page)).not.toHaveAttribute('data-board', before);
    }
  }
  const pairsOrPieces = async (page) =>
    Number.parseInt(await page.locator('.status-figure b').textContent(), 10);

  for (const [locale, voice, said] of [
    ['en-US', 'en-GB', ['Animals', 'Dog', 'Cat', 'Well done!']],
    ['zh-CN', 'zh-CN', ['小动物', '狗', '猫', '真棒']],
  ])
    test.describe(locale, () => {
      test.use({ locale });
      test('plays growing boards by pictures alone, and hears each one named', async ({ page }) => {
        await page.clock.install();
        await giveVoices(page, [
          { lang: 'en-US', localService: false },
          { lang: voice, localService: true },
        ]);
        await addPlayer(page, 'Bao', 'child');
        await expect(page.locator('.picture-card')).toHaveCount(4);
        await page.locator('.picture-card').first().tap();
        await expect(page.locator('[data-cell]')).toHaveCount(4);
        await expect(page.getByRole('timer')).toHaveCount(0);
        await followTheHand(page, '.hand');
        await expect
          .poll(() => page.evaluate(() => window.said))
          .toEqual(
            expect.arrayContaining(said.map((words) => expect.stringMatching(`^${voice} .*${words}`))),
          );
        await page.locator('.play-on').tap();
        await expect(page.locator('[data-cell]')).toHaveCount(6);
        await followTheHand(page, '.hand');
        await page.locator('.go-home').tap();

        await page.locator('.picture-card').last().tap();
        await expect(page.locator('[data-cell]')).toHaveCount(4);
        const picture = await board(page).getAttribute('data-picture');
        await followTheHand(page, '.swap-hand');
        await page.locator('.play-on').tap();
        await expect(page.locator('.ending')).toHaveCount(0);
        await expect(board(page)).not.toHaveAttribute('data-picture', picture);
      });
    });

  test('says nothing through a voice that is not on the device, and Settings says why', async ({ page }) => {
    await giveVoices(page, [{ lang: 'en-US', localService: false }]);
    await usePreset(page, 'child');
    await expect(toggle(page, 'Say names')).toContainText('no offline voice');
    await openBoard(page, '/animals');
    await playPairs(page);
    await page.locator('.play-on').tap();
    expect(await page.evaluate(() => window.said)).toEqual([]);
  });

  test('swaps pieces by a drag and by keys, resumes, and goes on to a larger puzzle', async ({ page }) => {
    await usePreset(page, 'child');
    await openBoard(page, '/slide');
    const [a, b, c, d] = (await readBoard(page)).split(/[,/]/);
    await tile(page, 0).dragTo(tile(page, 3));
    await expectBoard(page, `${d},${b}/${c},${a}`);
    await tile(page, 0).focus();
    for (const key of ['Enter', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await expectBoard(page, `${b},${d}/${c},${a}`);
    await page.reload();
    await expectBoard(page, `${b},${d}/${c},${a}`);
    await solveBySwaps(page);
    await button(page, 'Next').tap();
    await expect(page.locator('[data-cell]')).toHaveCount(6);
  });

  test('sees the model picture at every size, and cannot change it half-way', async ({ page }) => {
    await usePreset(page, 'child');
    await openBoard(page, '/slide');
    for (const [width, height] of [
      [320, 568],
      [844, 390],
      [1024, 768],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('.slide-thumbnail')).toBeInViewport({ ratio: 1 });
    }
    await tile(page, 0).dragTo(tile(page, 1));
    await expect(button(page, 'Another')).toBeDisabled();
  });

  test('has a stuck board shuffled for them', async ({ page }) => {
    await usePreset(page, 'child');
    await openBoard(page, '/free?board=AB/BA');
    await expect(board(page)).not.toHaveAttribute('data-board', 'AB/BA');
    await tapCells(page, ...(await winningLine(page))[0]);
    await expect.poll(() => pairsLeft(page)).toBe(1);
  });

  test('finds Settings, the players and sharing behind a sum', async ({ page }) => {
    await usePreset(page, 'child');
    for (const route of ['/settings', '/players']) {
      await visit(page, route);
      await page.getByRole('textbox', { name: /^What is \d times \d\?$/ }).fill('11');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('alert')).toContainText(/What is \d times/);
      await expect(page.locator('.presets, .players')).toHaveCount(0);
      await answerGate(page);
      await expect(page.locator('.presets, .players')).toHaveCount(1);
      await page.reload();
      await expect(page.locator('.gate')).toBeVisible();
    }
    await enter(page, '/players');
    await page.locator('.players .quiet').tap();
    await page.getByRole('textbox').fill('Bao');
    await answer(page, 'Save');
    await openBoard(page, '/free?board=AA');
    await page.evaluate(() =>
      Object.assign(navigator, { share: async () => Object.assign(window, { shared: true }) }),
    );
    await playPairs(page);
    await page.locator('.ending .actions .button').last().waitFor();
    if (await button(page, 'More').isVisible()) await answer(page, 'More');
    await answer(page, 'Challenge a friend');
    await page.locator('.gate').waitFor();
    expect(await page.evaluate(() => window.shared)).toBeUndefined();
    await answerGate(page);
    await page.waitForFunction(() => window.shared);
  });
});
