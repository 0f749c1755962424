import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { openCache } from '../../../scripts/art/cache.ts';
import { art } from '../../../scripts/art/plugin.ts';
import { TILE_SETS } from '../../../src/link/tile-sets.ts';
import { ICONS, SCENES } from '../../../src/ui/art.ts';

const root = mkdtempSync(join(tmpdir(), 'lianlian-art-'));
writeFileSync(join(root, 'index.html'), '<!doctype html><title>Art</title>');
afterAll(() => rmSync(root, { recursive: true }));

it('builds a file for every name that the page can ask for', async () => {
  await build({ root, configFile: false, logLevel: 'silent', plugins: [art()] });
  const names = ['logo', ...ICONS, ...Object.values(TILE_SETS).flat(), ...SCENES.map((id) => `scene-${id}`)];
  expect(new Set(readdirSync(join(root, 'dist/art')))).toEqual(new Set(names.map((name) => `${name}.svg`)));
  expect(readdirSync(join(root, 'dist/icons'))).toHaveLength(4);
});

it.each(['./', '/games/'])('serves the same files in dev, with the base %s', async (base) => {
  const server = await createServer({
    root,
    base,
    appType: 'mpa',
    configFile: false,
    logLevel: 'silent',
    plugins: [art()],
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const get = (path: string) => fetch(new URL(path, server.resolvedUrls?.local[0]));

  const panda = await get('art/panda.svg?again');
  expect(panda.headers.get('content-type')).toBe('image/svg+xml');
  expect(await panda.text()).toMatch(/^<svg/);
  expect((await get('icons/icon-192.png')).headers.get('content-type')).toBe('image/png');
  expect((await get('art/jabberwock.svg')).status).toBe(404);
});

it('makes a file again only when its input or the tools change', () => {
  const folder = join(root, 'cache');
  const make = vi.fn(() => 'drawing');
  openCache(folder, 'tools')(['panda'], make);
  expect(openCache(folder, 'tools')(['panda'], make).toString()).toBe('drawing');
  expect(make).toHaveBeenCalledTimes(1);
  openCache(folder, 'tools')(['fox'], make);
  openCache(folder, 'newer tools')(['panda'], make);
  expect(make).toHaveBeenCalledTimes(3);
});
