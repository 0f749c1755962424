import { readdirSync } from 'node:fs';
import { LANGUAGES } from '../../src/locales/index.ts';
import { expect, test } from './support/server.ts';
import { FIRST_BOARD_LIMIT, INSTALL_LIMIT, weighFirstBoard, weighInstall } from './support/weight.ts';

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the first Classic board needs at most 100 kB, gzipped', async ({ page }) => {
      const { bytes, files } = await weighFirstBoard(page);
      expect(files).toContain('art/ninja.svg');
      expect(
        files.some((file) => /assets\/main-/.test(file)),
        'the worker is counted',
      ).toBe(true);
      expect(bytes).toBeLessThanOrEqual(FIRST_BOARD_LIMIT);
    });
  });
}

test('the whole install is at most 2.5 MB, and holds all code, art and sound', () => {
  const { bytes, files } = weighInstall();
  const needed = ['assets', 'art', 'audio'].flatMap((folder) =>
    readdirSync(`dist/${folder}`).map((file) => `${folder}/${file}`),
  );
  expect(needed.filter((file) => !files.includes(file))).toEqual([]);
  expect(bytes).toBeLessThanOrEqual(INSTALL_LIMIT);
});
