import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const styles = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.css'))
  .map((name) => readFileSync(`src/${name}`, 'utf8'))
  .join('\n');

// A style sheet stays once its screen has been seen, and the last animation of a name replaces the others.
test('no two animations share a name', () => {
  const names = [...styles.matchAll(/@keyframes ([\w-]+)/g)].map(([, name]) => name);
  expect(names).toContain('appear');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
