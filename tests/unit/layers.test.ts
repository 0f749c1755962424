import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => ({ name, text: readFileSync(`src/${name}`, 'utf8') }));

/** Imports of types are left out: they load nothing. */
const imports = sources.flatMap(({ name, text }) =>
  [...text.matchAll(/(?:^(?:import|export) (?!type )(?:[^;']* from )?|[^.\w]import\()'(\.[^']+)'/gm)].map(
    ([, path]) => ({
      from: name,
      to: posix.join(posix.dirname(name), path),
    }),
  ),
);

const offenders = (breaks) => imports.filter(breaks).map(({ from, to }) => `${from} → ${to}`);

test('the two engines do not import each other', () => {
  const gameOf = (name) => /^engine\/(link|slide)\//.exec(name)?.[1];
  expect(offenders(({ from, to }) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to))).toEqual([]);
});

test('the page loads only the rules of the engine, and leaves every search to the worker', () => {
  const onPage = (name) => !/^(engine|worker\/thread)\//.test(name);
  const breaks = ({ from, to }) => onPage(from) && !onPage(to) && !/\/(rules|shape-names)\.ts$/.test(to);
  expect(offenders(breaks)).toEqual([]);
});

test('the engine reads no clock and no chance but its seeds', () => {
  const impure = sources.filter(
    ({ name, text }) => name.startsWith('engine/') && /Math\.random|\bDate\.now|new Date\(\)/.test(text),
  );
  expect(impure.map(({ name }) => name)).toEqual([]);
});
