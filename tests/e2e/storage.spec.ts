import type { Page } from '@playwright/test';
import { board, button, expectBoard, openBoard, playPairs, readBoard, tapCells } from './support/link.ts';
import { expect, test } from './support/server.ts';
import { expectSaved, finishRun, openBystander, plant, savedIn, stored } from './support/storage.ts';

const notice = (page: Page) => page.getByRole('alert');

test('where storage is refused, games and scores last for the visit', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await openBoard(page, '/classic');
  await expect(notice(page)).toHaveText(/refuses storage. Games, scores and settings are not being saved/);
  await finishRun(page);
  // It can be read and closed above the dialog.
  await button(page, 'Close').tap();
  await expect(notice(page)).toHaveCount(0);
  await button(page, 'Leaderboard').tap();
  await expect(page.locator('.entries li')).toHaveCount(1);
  expect(await page.pageErrors()).toEqual([]);
});

test('where storage is full, play goes on, and all is written once there is room', async ({
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await page.goto('./');
  await page.locator('main.home').waitFor();
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openBoard(page, '/classic');
  await playPairs(page, 1);
  await expect(notice(page)).toHaveText(/Storage is full.*This game/);
  await finishRun(page);
  await expect(notice(page)).toHaveText(/Storage is full.*This result/);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Play again').tap();
  await expect(notice(page)).toHaveCount(0);
  expect(await stored(page, 'results')).toMatchObject([{ moves: 2 }]);
  expect(await stored(page, 'settings')).toContain(true);
});

test('a dropped connection is reopened, and persistence is asked for at the first pause', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection ??= this;
      return transaction.apply(this, args);
    };
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await openBoard(page, '/classic');
  await page.evaluate('connection.close()');
  await playPairs(page, 1);
  await expectSaved(page, 'classic', 1);
  await expect(notice(page)).toHaveCount(0);
  expect(await page.evaluate('asked')).toBe(0);
  await button(page, 'Pause').tap();
  await expect.poll(() => page.evaluate('asked')).toBe(1);
});

for (const hung of ['open', 'transaction']) {
  test(`play goes on past a hung ${hung}, and is saved once it ends`, async ({ page }) => {
    if (hung === 'transaction') await openBoard(page, '/classic');
    const holder = await openBystander(page);
    // An upgrade holds up every other open, as a transaction holds up every other on its store.
    await holder.evaluate(
      () =>
        new Promise((resolve) => {
          const hold = (store) => {
            if (window.released) store.transaction.abort();
            else store.count().onsuccess = () => resolve(hold(store));
          };
          const opening = indexedDB.open('lianlian');
          opening.onupgradeneeded = () => hold(opening.result.createObjectStore('held'));
          opening.onsuccess = () =>
            hold(opening.result.transaction('saves', 'readwrite').objectStore('saves'));
        }),
    );
    await page.goto('./#/free?board=ABBA/CDDC');
    await expectBoard(page, 'ABBA/CDDC');
    await expect(notice(page)).toHaveText(/not being saved/);
    await playPairs(page, 1);

    await holder.evaluate('window.released = true');
    await expect(async () => {
      await button(page, 'Pause').tap();
      await button(page, 'Resume').tap();
      await expect(notice(page)).toHaveCount(0, { timeout: 100 });
    }).toPass();
    await expectSaved(page, 'linked', 1);
  });
}

test('damaged records are set aside, and the rest load', async ({ page }) => {
  await openBoard(page, '/animals');
  await playPairs(page, 1);
  const animals = await readBoard(page);
  await page.goto('./#/classic');
  await button(page, 'Hint, ').waitFor();
  await finishRun(page);
  await expect.poll(() => stored(page, 'results')).toHaveLength(1);
  await page.goto('./notices.txt');

  const [result] = await stored(page, 'results');
  const save = await savedIn(page, 'animals');
  const impossible = { ...save.game, events: [{ type: 'clear', at: 0, move: [0, 0] }] };
  await plant(page, 'saves', 'arcade', { ...save, slot: 'arcade', game: impossible });
  await plant(page, 'results', 'bad', { ...result, id: 'bad', ms: 'soon' });
  await plant(page, 'settings', 'language', 42);

  await page.goto('./#/scores');
  await expect(page.locator('.entries li')).toHaveCount(1);
  await expect(notice(page)).toHaveText(/damaged record was set aside/);
  await openBoard(page, '/arcade');
  await page.goto('./#/animals');
  await expectBoard(page, animals);
  const aside = Object.fromEntries((await stored(page, 'damaged')).map(({ key, value }) => [key, value]));
  expect(aside).toMatchObject({ arcade: { game: impossible }, bad: { ms: 'soon' } });
  expect(await stored(page, 'settings')).toContain(42);
});

test('a save or a database from a newer release is left untouched', async ({ page }) => {
  await openBoard(page, '/animals');
  await expectSaved(page, 'animals', 0);
  const newer = { ...(await savedIn(page, 'animals')), slot: 'classic', version: 99, game: 'unknown' };
  await plant(page, 'saves', 'classic', newer);
  await page.goto('./#/classic');
  await expect(notice(page)).toHaveText(/newer version.*This game is not being saved/);
  await board(page).waitFor();
  await playPairs(page, 1);
  await page.reload();
  await board(page).waitFor();
  expect(await savedIn(page, 'classic')).toEqual(newer);

  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('lianlian', 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  const saves = await stored(page, 'saves');
  await finishRun(page);
  await expect(notice(page)).toHaveText(/newer version.*Games, scores and settings/);
  expect(await stored(page, 'saves')).toEqual(saves);
  expect(await stored(page, 'results')).toEqual([]);
  expect(await stored(page, 'damaged')).toEqual([]);
});

test('a move still on its way to storage survives leaving the game and then the page', async ({ page }) => {
  await openBoard(page, '/free?board=AABBCC');
  await expectSaved(page, 'linked', 0);
  // Holds up every write for as long as this page lives.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const hold = (store) => store.count().addEventListener('success', () => resolve(hold(store)));
        const opening = indexedDB.open('lianlian');
        opening.onsuccess = () => hold(opening.result.transaction('saves', 'readwrite').objectStore('saves'));
      }),
  );
  await tapCells(page, 0, 1);
  await page.goto('./#/about');
  await expect(board(page)).toHaveCount(0);
  await page.reload();
  await page.goto('./#/free?board=AABBCC');
  await expectBoard(page, '..BBCC');
});
