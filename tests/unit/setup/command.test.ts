import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { exportSite } from '../../../scripts/cli/export.js';
import { CommandError, parseCommand } from '../../../scripts/cli/options.js';
import { startServer } from '../../../scripts/cli/server.js';
import { useFolder, writeFiles } from './bare-site.ts';

const folder = useFolder();
const site = join(folder, 'site');
writeFiles(site, {
  'index.html': '<p>game',
  'sw.js': '',
  'manifest.webmanifest': '{}',
  'notices.txt': '©',
  'assets/index-Ab3_x-9Z.js': '',
  'audio/low-time.mp3': '0123456789',
});

const TEXT = 'Link and Slide. '.repeat(10_000);
const TEXT_FILES = ['html', 'js', 'css', 'json', 'svg', 'webmanifest', 'txt'].map((type) => `long.${type}`);
const fullSite = join(folder, 'full');
writeFiles(fullSite, {
  ...Object.fromEntries([...TEXT_FILES, 'long.png', 'long.mp3'].map((name) => [name, TEXT])),
  '404.html': '<p>找不到',
});

describe('arguments', () => {
  test.each([
    ['', { action: 'serve', port: 4280, host: 'localhost' }],
    ['--port=0 --host ::1', { action: 'serve', port: 0, host: '::1' }],
    ['export 网站', { action: 'export', folder: '网站' }],
    ['export -h', { action: 'help' }],
    ['--version', { action: 'version' }],
  ])('"%s"', (line, command) => {
    expect(parseCommand(line.split(' ').filter(Boolean))).toEqual(command);
  });

  test.each([
    ['--port', '--port needs a value'],
    ['--port 65536', 'not "65536"'],
    ['--port -1', 'not "-1"'],
    ['--port 80.5', 'not "80.5"'],
    ['--host=', '--host needs a value'],
    ['--host --port 80', '--host must be a name'],
    ['--prot 80', 'no option --prot'],
    ['--help=yes', 'takes no value'],
    ['exprot site', 'no command "exprot"'],
    ['export', 'needs a folder'],
    ['export my site', 'one folder'],
    ['export site --port 80', 'takes no --port'],
  ])('"%s" is refused with its cause', (line, cause) => {
    expect(() => parseCommand(line.split(' '))).toThrow(cause);
  });

  test('any arguments give a command or a named error', () => {
    const word = fc.oneof(
      fc.constantFrom('export', '--port', '--host', '-p', '-hv', '--', '-', '80'),
      fc.string(),
    );
    const outcome = (args: string[]) => {
      try {
        return 'action' in parseCommand(args);
      } catch (error) {
        return error instanceof CommandError;
      }
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 4 }), outcome), { seed: 1, numRuns: 2000 });
  });
});

describe('the server', () => {
  async function start(base = '/') {
    const server = await startServer(site, { port: 0, host: 'localhost', base });
    onTestFinished(server.stop);
    return server;
  }

  test.each([
    ['', 'text/html', 'no-cache'],
    ['sw.js', 'text/javascript', 'no-cache'],
    ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    ['notices.txt', 'text/plain; charset=utf-8', 'no-cache'],
    ['audio/low-time.mp3', 'audio/mpeg', 'no-cache'],
    ['assets/index-Ab3_x-9Z.js', 'text/javascript', 'public, max-age=31536000, immutable'],
  ])('/%s is %s, %s', async (path, type, caching) => {
    const { headers } = await fetch((await start('/a/b/')).url + path);
    expect(headers.get('content-type')).toContain(type);
    expect(headers.get('cache-control')).toBe(caching);
  });

  test('an unchanged file is not sent again', async () => {
    const { url } = await start();
    const headers = { 'if-none-match': `${(await fetch(url)).headers.get('etag')}` };
    expect((await fetch(url, { headers })).status).toBe(304);
  });

  test.each(['assets/gone-12345678.js', 'assets/', '%', '%00'])(
    '/%s is not found, nor cached',
    async (path) => {
      const { status, headers } = await fetch((await start()).url + path);
      expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
    },
  );

  test.each([
    ['bytes=2-4', 206, '234'],
    ['bytes=5-2', 200, '0123456789'],
    ['bytes=-3', 200, '0123456789'],
    ['bytes=99-', 416, ''],
  ])('the range %s', async (range, status, body) => {
    const response = await fetch(`${(await start()).url}audio/low-time.mp3`, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([status, body]);
  });

  test('a busy port is named, and free again after stop', async () => {
    const { port, url, stop } = await start();
    await expect(startServer(site, { port, host: 'localhost' })).rejects.toThrow(
      `Port ${port} is already in use`,
    );
    await fetch(url);
    await stop();
    await expect(fetch(url)).rejects.toThrow();
    await (await startServer(site, { port, host: 'localhost' })).stop();
  });
});

describe('a whole site', () => {
  async function get(path: string, headers: Record<string, string> = {}, method = 'GET') {
    const { url, stop } = await startServer(fullSite, { port: 0, host: 'localhost', base: '/a/b/' });
    onTestFinished(stop);
    const response = await fetch(new URL(path, url), {
      method,
      headers: { 'accept-encoding': 'gzip', ...headers },
    });
    return {
      status: response.status,
      ...Object.fromEntries(response.headers),
      body: await response.text(),
    } as Record<string, string | number>;
  }
  const vary = 'Accept-Encoding';

  test.each(TEXT_FILES)('%s is compressed', async (name) => {
    expect(await get(name)).toMatchObject({ status: 200, 'content-encoding': 'gzip', vary, body: TEXT });
  });

  test('Brotli goes to a browser that takes it', async () => {
    const reply = await get('long.js', { 'accept-encoding': 'gzip, deflate, br, zstd' });
    expect(reply).toMatchObject({ 'content-encoding': 'br', body: TEXT });
  });

  test.each([
    ['long.png', 'gzip'],
    ['long.mp3', 'gzip'],
    ['long.js', 'identity'],
    ['long.js', 'gzip;q=0'],
  ])('%s is sent as it is to one who accepts %s', async (name, accepted) => {
    const reply = await get(name, { 'accept-encoding': accepted });
    expect(reply).toMatchObject({ 'content-length': `${Buffer.byteLength(TEXT)}`, body: TEXT });
    expect(reply).not.toHaveProperty('content-encoding');
  });

  test('a range of text is not compressed', async () => {
    const reply = await get('long.js', { range: 'bytes=0-3599' });
    expect(reply).toMatchObject({ status: 206, 'content-length': '3600', body: TEXT.slice(0, 3600) });
    expect(reply).not.toHaveProperty('content-encoding');
  });

  test('HEAD describes the stored file', async () => {
    const reply = await get('long.js', {}, 'HEAD');
    expect(reply).toMatchObject({ status: 200, 'content-length': `${Buffer.byteLength(TEXT)}`, vary });
    expect(reply).not.toHaveProperty('content-encoding');
  });

  test('a compressed file has a weak tag, and is not sent again', async () => {
    const etag = `${(await get('long.js')).etag}`;
    expect(etag).toMatch(/^W\//);
    expect(await get('long.js', { 'if-none-match': etag })).toMatchObject({ status: 304, vary });
  });

  test.each(['gone', 'deep/down/gone.js', '/outside'])('%s gets the 404 page', async (path) => {
    expect(await get(path, { range: 'bytes=0-1' })).toMatchObject({
      status: 404,
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      body: '<p>找不到',
    });
  });
});

describe('export', () => {
  const list = (path: string) => readdirSync(path, { recursive: true }).sort();

  test('writes the site beside other files, and may be repeated', () => {
    const target = join(folder, 'new', '网 站');
    expect(exportSite(site, target)).toBe(6);
    writeFiles(target, { CNAME: 'mine' });
    exportSite(site, target);
    expect(list(target)).toEqual([...list(site), 'CNAME'].sort());
  });

  test.each([
    ['sw.js', 'would be overwritten'],
    ['index.html/notes', 'would be overwritten'],
    ['audio', 'a file stands where a folder is needed'],
  ])("writes nothing where someone's %s is in the way", (name, cause) => {
    const target = join(folder, `taken-${name[0]}`);
    writeFiles(target, { [name]: 'mine' });
    const before = list(target);
    expect(() => exportSite(site, target)).toThrow(cause);
    expect([list(target), readFileSync(join(target, name), 'utf8')]).toEqual([before, 'mine']);
  });

  test('does not write through a link', () => {
    const target = join(folder, 'linked');
    writeFiles(target, { notes: 'mine' });
    symlinkSync('notes', join(target, 'index.html'));
    expect(() => exportSite(site, target)).toThrow('would be overwritten');
    expect(readFileSync(join(target, 'notes'), 'utf8')).toBe('mine');
  });
});
