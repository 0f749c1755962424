import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSplitter } from '../../../src/platform/backup/splitter.ts';
import { newDevice, plant, result, save } from '../storage/device.ts';
import { openApp } from './player.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), 'utf8');
const text = fixture('backup-v1');
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });
const indented = JSON.stringify(JSON.parse(text), null, 4);

async function expectFixturePlayer(app) {
  expect(await app.readSettings()).toEqual({ language: 'zh-CN' });
  expect(await app.resume('classic')).toEqual(save(3));
  expect(await app.topResults('classic', 9)).toEqual([result('a', { name: '小明 "}]\\ 🐼' })]);
  expect(await app.readBest('journey', '2')).toMatchObject({ wins: 1, stars: 3 });
  const [{ id, name, thumbnail }] = await app.listMedia('picture');
  expect([name, ...new Uint8Array(thumbnail)]).toEqual(['猫.jpg', 9, 8]);
  expect([...new Uint8Array(await (await app.readMedia(id)).arrayBuffer())]).toEqual([0, 255, 254, 1]);
  expect(app.trouble.value).toBeUndefined();
}

test('a version 1 backup restores', async () => {
  const app = await openApp();
  await app.restore(text);
  await expectFixturePlayer(app);
});

test('a version 1 database opens', async () => {
  const app = await openApp();
  await app.connect();
  const revive = (_, value) => (value?.bytes ? Uint8Array.from(value.bytes).buffer : value);
  for (const line of fixture('database-v1').trim().split('\n')) await plant(...JSON.parse(line, revive));
  await expectFixturePlayer(app);
});

const reverseKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a BOM', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['indents', indented],
  ['other key order', JSON.stringify(JSON.parse(text), reverseKeys)],
  ['escaped slashes', text.replaceAll('/', '\\/')],
  ['UTF-16LE', Buffer.from(`\ufeff${indented}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${indented}`, 'utf16le').swap16()],
])('a backup saved again with %s reads the same', async (_, file) => {
  const app = await openApp();
  expect(await app.read(file)).toEqual(await app.read(text));
});

test.each([
  ['empty', ''],
  ['empty', '\ufeff \r\n'],
  ['not-a-backup', 'name,score\nMei,10\n'],
  ['not-a-backup', '{"name":"lianlian","version":"1.0.0"}'],
  ['not-a-backup', '{\\rtf1 hello}'],
  ['not-a-backup', Buffer.of(0xff, 0xd8, 0xff, 0xe0)],
  ['newer', '{"app":"lianlian","version":3,"pieces":[{"base64":"?"}]}'],
  ['damaged', edited({ pieces: [] })],
  ['damaged', edited({ results: [result('a', { score: 'high' })] })],
  ['damaged', edited({ results: [result('a'), result('a')] })],
  ['damaged', text.replace('"BwcH"', '"BwcI"')],
  ['damaged', text + text],
  [
    'damaged',
    Buffer.concat([Buffer.from(text.slice(0, 200)), Buffer.of(0xff), Buffer.from(text.slice(200))]),
  ],
])('a bad file is called %s (%#)', async (problem, file) => {
  await expect((await openApp()).read(file)).rejects.toMatchObject({ problem });
});

test('a file that is too large or unreadable is named as such', async () => {
  const { readBackup } = await openApp();
  const gone = { size: 9, slice: () => ({ arrayBuffer: () => Promise.reject(new DOMException('Gone')) }) };
  await expect(readBackup({ ...gone, size: 300_000_001 })).rejects.toMatchObject({ problem: 'too-large' });
  await expect(readBackup(gone)).rejects.toMatchObject({ problem: 'unreadable' });
});

test('a backup cut off at any byte is called cut off', async () => {
  const app = await openApp();
  const whole = Buffer.from(edited({}));
  for (let length = 1; length < whole.length; length++) {
    await expect(app.read(whole.subarray(0, length))).rejects.toMatchObject({ problem: 'cut-off' });
  }
});

test('a mutated backup gets a named error, or restores records that all load', async () => {
  const insert = fc.constantFrom(
    '',
    '0',
    '9',
    '-',
    'e9',
    'x',
    '"',
    '\\',
    '{',
    '}',
    '[',
    ']',
    ',',
    'null',
    '\0',
  );
  const outcomes = new Set();
  const reader = await openApp();
  const place = fc.noBias(fc.nat(text.length));
  const property = fc.asyncProperty(place, fc.nat(2), insert, async (at, removed, inserted) => {
    const file = text.slice(0, at) + inserted + text.slice(at + removed);
    const error = await reader.read(file).then(
      () => undefined,
      (thrown) => thrown,
    );
    outcomes.add(error?.problem ?? 'restored');
    if (error) {
      expect(error).toBeInstanceOf(reader.BackupError);
      return;
    }
    newDevice();
    const app = await openApp();
    await app.restore(file);
    await Promise.all([app.listSaves(), app.resume('classic'), app.topResults('classic', 9)]);
    for (const { id } of await app.listMedia('picture')) expect((await app.readMedia(id)).size).toBe(4);
    expect(app.trouble.value).toBeUndefined();
  });
  await fc.assert(property, { seed: 6, numRuns: 400 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['restored', 'damaged', 'cut-off']));
});

test('the splitter agrees with JSON.parse wherever the text is divided', () => {
  const value = fc.oneof(fc.jsonValue(), fc.string({ unit: fc.constantFrom(...'"\\{}[]a') }));
  const file = fc.dictionary(fc.string(), fc.array(fc.oneof(value, fc.dictionary(fc.string(), value))));
  const property = fc.property(file, fc.integer({ min: 1, max: 9 }), (lists, step) => {
    const json = JSON.stringify(lists);
    const splitter = new JsonSplitter((record) => record);
    for (let start = 0; start < json.length; start += step) splitter.push(json.slice(start, start + step));
    expect(JSON.stringify(splitter.finish())).toBe(json);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});
