import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { LANGUAGES } from '../../src/locales/index.ts';
import { expect, test } from './support/server.ts';
import {
  FILES_LIMIT,
  FIRST_BOARD_LIMITS,
  INSTALL_LIMIT,
  weighFirstBoard,
  weighInstall,
} from './support/weight.ts';

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const [route, limit] of Object.entries(FIRST_BOARD_LIMITS))
      test(`from ${route}, the first board needs at most ${limit / 1000} kB, gzipped`, async ({ page }) => {
        const { bytes, files } = await weighFirstBoard(page, route);
        expect(files).toContain(route === '#/' ? 'art/meadow.json' : 'art/classic.json');
        expect(
          files.some((file) => /assets\/main-/.test(file)),
          'the worker is counted',
        ).toBe(true);
        expect(bytes).toBeLessThanOrEqual(limit);
      });
  });
}

test('the whole install is at most 2.5 MB in under 100 files, and holds all code, art and sound', () => {
  const { bytes, files } = weighInstall();
  const needed = ['assets', 'art', 'audio'].flatMap((folder) =>
    readdirSync(`dist/${folder}`).map((file) => `${folder}/${file}`),
  );
  expect(needed.filter((file) => !files.includes(file))).toEqual([]);
  expect(bytes).toBeLessThanOrEqual(INSTALL_LIMIT);
  expect([...files, 'sw.js'].length).toBeLessThanOrEqual(FILES_LIMIT);
});

// In a circle, a file's constants are undefined or not by which of its screens was opened first.
test('no two files of code import each other, however indirectly', () => {
  const scripts = readdirSync('dist/assets').filter((file) => file.endsWith('.js'));
  const importsOf = (file) =>
    parse(readFileSync(`dist/assets/${file}`, 'utf8'), {
      ecmaVersion: 'latest',
      sourceType: 'module',
    }).body.flatMap((statement) => statement.source?.value.replace('./', '') ?? []);
  const imports = new Map(scripts.map((file) => [file, importsOf(file)]));
  const reachedFrom = (file) => {
    const reached = new Set(imports.get(file));
    for (const each of reached) for (const next of imports.get(each)) reached.add(next);
    return reached;
  };
  expect([...imports.values()].flat()).not.toEqual([]);
  expect(scripts.filter((file) => reachedFrom(file).has(file))).toEqual([]);
});
