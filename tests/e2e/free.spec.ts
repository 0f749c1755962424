import { parseBoard } from '../../src/engine/link/rules.ts';
import { answer, answerFromMore, board, button, centresOf, playPairs, readBoard } from './support/link.ts';
import { expect, test } from './support/server.ts';

async function setUp(page, { columns, rows }, ...choices) {
  await page.goto('./#/free');
  await page.getByRole('slider', { name: 'Columns' }).fill(String(columns));
  await page.getByRole('slider', { name: 'Rows' }).fill(String(rows));
  for (const choice of choices) await button(page, choice).tap();
}

test('a heart that falls down does so either way up, and is listed so', async ({ page }) => {
  await setUp(page, { columns: 8, rows: 6 }, 'Heart', 'Tiles fall down');
  await button(page, 'Start').tap();
  await board(page).waitFor();
  await playPairs(page, 1, 'down');
  await button(page, 'Undo').tap();
  for (const viewport of [
    { width: 844, height: 390 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(page.locator('.message')).toContainText('Tiles fall down');
    const [first, second] = await centresOf(page, [1, 2]);
    expect(second.y).toBe(first.y);
  }
  await playPairs(page, Infinity, 'down');
  await answerFromMore(page, 'Best times');
  await expect(page.locator('.entries li')).toHaveText([/8×6.*Heart · Tiles fall down/]);
});

test('a shape offers only the faces that it deals, and Next board repeats the board just played', async ({
  page,
}) => {
  await setUp(page, { columns: 4, rows: 6 }, 'Diamond');
  await expect(page.getByRole('slider', { name: 'Pictures' })).toHaveAttribute('max', '8');
  await button(page, 'Start').tap();
  await board(page).waitFor();
  expect(new Set((await readBoard(page)).match(/[a-z]/gi)).size).toBe(8);
  await playPairs(page, 1);

  await setUp(page, { columns: 9, rows: 9 });
  await page.getByRole('link', { name: 'Continue' }).tap();
  await board(page).waitFor();
  await playPairs(page);
  await answer(page, 'Next board');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(parseBoard(await readBoard(page))).toMatchObject({ columns: 4, rows: 6 });
});
