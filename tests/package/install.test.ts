import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/setup/run.js';
import { useFolder, writeFiles } from '../unit/setup/bare-site.ts';

const folder = useFolder();
const env = {
  ...process.env,
  // Vitest's own value would turn the build into a development one.
  NODE_ENV: undefined,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

const SERVER_PACKAGES = [
  ...['sirv', '@polka', 'mrmime', 'totalist'],
  ...'compression bytes compressible debug destroy mime-db ms negotiator on-headers safe-buffer vary'.split(
    ' ',
  ),
];

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

/** Packs the build that `npm test` has just made. */
async function tarball() {
  await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, `${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`);
}

/** A repository of the files as they are now, committed or not, with nothing installed or built. */
async function gitUrl() {
  const repository = mkdtempSync(join(folder, 'repository-'));
  const names = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const name of names.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Release');
  return `git+${pathToFileURL(repository)}`;
}

async function serve(command: string) {
  const server = spawn(command, ['--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void server.kill());
  const [output] = await once(server.stdout, 'data');
  return new URL(`${/http:\/\/localhost:\d+\//.exec(`${output}`)}`);
}

function listSite(site: string) {
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' });
  return names.map((name) => name.replace(/-[\w-]{8}\./, '.')).sort();
}

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (way, source) => {
  const project = join(folder, `from ${way}`);
  const command = join(project, 'node_modules/.bin/lianlian');
  const lianlian = (...args: string[]) => run(project, 'npx', '--no', '--', 'lianlian', ...args);

  beforeAll(async () => {
    writeFiles(project, { 'package.json': '{ "private": true }' });
    await run(project, 'npm', 'install', await source());
  });

  test('brings the server and no build tool', async () => {
    const packages = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(packages.sort()).toEqual(['lianlian', ...SERVER_PACKAGES].sort());
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await lianlian('--version')).toBe(`${version}\n`);
  });

  test('serves the page and all that its service worker caches', async () => {
    const url = await serve(command);
    const worker = await (await fetch(new URL('sw.js', url))).text();
    const cached = [...worker.matchAll(/\burl"?: ?"([^"]+)"/g)].map(([, path]) => path);
    expect(cached).toEqual(expect.arrayContaining(['index.html', 'audio/tune.mp3']));

    for (const path of ['', ...cached]) {
      const { status, headers } = await fetch(new URL(path, url), { method: 'HEAD' });
      expect([path, status, headers.get('content-type')]).toEqual([path, 200, expect.stringContaining('/')]);
      if (/^assets\/.*\.(js|css)$/.test(path)) expect(headers.get('cache-control')).toContain('immutable');
      if (!path.startsWith('assets/')) expect(headers.get('cache-control')).toBe('no-cache');
    }
  });

  test('compresses, and answers an unknown path with the 404 page', async () => {
    const url = await serve(command);
    expect((await fetch(url)).headers.get('content-encoding')).toMatch(/^(gzip|br)$/);
    const missing = await fetch(new URL('no/such/page', url));
    expect([missing.status, await missing.text()]).toEqual([
      404,
      readFileSync(join(ROOT, 'public/404.html'), 'utf8'),
    ]);
  });

  test('says so when its port is busy', async () => {
    const { port } = await serve(command);
    await expect(lianlian('--port', port)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`lianlian: Port ${port} is already in use.`),
    });
  });

  test('exports the whole site', async () => {
    await lianlian('export', 'site');
    expect(listSite(join(project, 'site'))).toEqual(listSite(join(ROOT, 'dist')));
    expect(listSite(join(project, 'site'))).toContain('notices.txt');
  });
});

describe('installed globally from a git URL', () => {
  const prefix = join(folder, 'global');

  beforeAll(async () => {
    await run(folder, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, await gitUrl());
  });

  test('serves the app, and keeps no build tool', async () => {
    const page = await fetch(await serve(join(prefix, 'bin/lianlian')));
    expect(await page.text()).toContain('src="./assets/');
    const packages = readdirSync(join(prefix, 'lib/node_modules/lianlian/node_modules'));
    expect(packages.filter((name) => !name.startsWith('.')).sort()).toEqual([...SERVER_PACKAGES].sort());
  });
});
