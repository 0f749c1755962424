import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { DRIFTS } from '../../../src/engine/link/rules.ts';
import { MOST_FILE_BYTES, readFile, writeFile } from '../../../src/modes/workshop/gift/file.ts';
import { dealFlaw, withPlaces } from '../../../src/modes/workshop/gift/gift.ts';
import { findGift, readCode, routeOf, writeCode } from '../../../src/modes/workshop/gift/link.ts';
import { checksumOf, seal } from '../../../src/play/envelope.ts';
import { mutated } from '../mutated.ts';
import golden from './fixtures/links-v1.json' with { type: 'json' };

vi.mock('../../../src/platform/storage/settings.ts', () => ({}));
vi.mock('../../../src/worker/client.ts', async () => ({
  callWorker: (await import('../run-job.ts')).runJob,
}));

const [{ puzzle: words, link }] = golden;
const code = link.split('=')[1];
const withDeck = (deck) => ({ ...words, play: { game: 'link', deck } });
const withPairs = (pairs) => withDeck({ kind: 'words', pairs, voices: ['', ''] });
const withShape = (board) => ({ ...words, play: { ...words.play, shape: { board, drift: 'none' } } });
const packed = (text, version = 1) => seal(deflateSync(Buffer.from(text)), version);

const text = (maxLength) => fc.string({ unit: 'grapheme', maxLength });
const side = text(40).filter((typed) => /\S/.test(typed));
const puzzles = fc.record(
  {
    name: text(40),
    from: text(40),
    message: text(200),
    play: fc.oneof(
      fc.constant({ game: 'slide', picture: 'numbers', variant: '4x4' }),
      fc
        .tuple(fc.array(fc.tuple(side, side), { minLength: 1 }), fc.constantFrom(...DRIFTS))
        .map(([pairs, drift]) => ({ ...withPairs(pairs).play, shape: { board: 'AA/A*A', drift } })),
    ),
  },
  { noNullPrototype: true },
);

describe('a link', () => {
  test.each(golden)('of version 1, to $puzzle.name, means what it did', ({ link, puzzle }) => {
    expect(findGift(link).puzzle).toEqual(puzzle);
  });

  test('brings back any puzzle', () => {
    fc.assert(
      fc.property(puzzles, (puzzle) => void expect(readCode(writeCode(puzzle, 0)).puzzle).toEqual(puzzle)),
    );
  });

  test.each([
    ['in a sentence', `Mei has made you a puzzle: https://a.example/${link}. Have fun!`],
    ['in Chinese brackets', `【连连】（https://a.example/${link}）快来玩`],
    ['wrapped and quoted by mail', `https://a.example/${link}`.replace(/.{60}/g, '$&\r\n> ')],
    ['with a tracker after it', `https://a.example/${link}&from=singlemessage`],
    ['escaped', `https://a.example/${encodeURIComponent(link)}`],
  ])('is found %s', (_, message) => {
    expect(findGift(message).puzzle).toEqual(words);
  });

  test('is called cut off wherever it is cut', () => {
    for (let length = 0; length < code.length; length++)
      expect(readCode(code.slice(0, length))).toEqual({ flaw: 'cut-off' });
  });

  test('with any damage gives its own puzzle or a flaw', () => {
    const holds = (damaged) => {
      const read = findGift(routeOf(damaged));
      if (read.flaw) expect(['cut-off', 'corrupted']).toContain(read.flaw);
      else expect(read.puzzle).toEqual(words);
    };
    fc.assert(fc.property(mutated(code), holds), { numRuns: 500 });
  });

  test('with a right checksum and any body never throws, and gives only what it can write again', () => {
    const codes = fc.oneof(
      fc.uint8Array().map((bytes) => seal(bytes)),
      fc.json().map((json) => packed(json)),
      fc
        .constantFrom(...golden)
        .chain(({ puzzle }) => mutated(JSON.stringify(puzzle)).map((json) => packed(json))),
    );
    const holds = (any) => {
      const read = readCode(any);
      if (read.flaw) expect(['illegal', 'newer']).toContain(read.flaw);
      else expect(readCode(writeCode(read.puzzle, 0)).puzzle).toEqual(read.puzzle);
    };
    fc.assert(fc.property(codes, holds), { numRuns: 500 });
  });

  test.each([
    ['newer', packed('in some other notation', 2)],
    ['newer', writeCode(withDeck({ kind: 'ready', id: 'names-animals-xx' }), 0)],
    ['newer', writeCode({ ...words, play: { game: 'slide', picture: 'volcano', variant: '3x3' } }, 0)],
    ['oversized', 'a'.repeat(16_001)],
    ['oversized', packed(' '.repeat(8_000_000))],
    ['illegal', writeCode(withPairs([]), 0)],
    ['illegal', writeCode(withPairs([['a', ' ']]), 0)],
    ['illegal', writeCode(withPairs([['a', 'b'.repeat(41)]]), 0)],
    ['illegal', writeCode(withPairs([['a', `b${'\u0301'.repeat(1000)}`]]), 0)],
    ['illegal', writeCode(withPairs(new Array(501).fill(['a', 'b'])), 0)],
    ['illegal', writeCode({ ...words, message: '好'.repeat(201) }, 0)],
    ['illegal', writeCode(withShape('AAA'), 0)],
    ['illegal', writeCode(withShape('A'.repeat(14)), 0)],
    ['illegal', writeCode(withDeck({ kind: 'photos', photos: [{ id: 'the-receivers', label: '' }] }), 0)],
  ])('is refused as %s (%#)', (flaw, refused) => {
    expect(readCode(refused)).toEqual({ flaw });
  });

  test('is not written for a deck that would make it too long', () => {
    const lots = fc.sample(fc.tuple(fc.uuid(), fc.uuid()), { numRuns: 500, unbiased: true });
    expect(writeCode(withPairs(lots), 0)).toBeUndefined();
  });
});

test('a shape that cannot be won is refused, whoever sends it', async () => {
  expect(await dealFlaw(withShape('A*A*'))).toBe('illegal');
  expect(await dealFlaw(withShape('AA'))).toBeNull();
});

describe('a file', () => {
  const sample = readFileSync(new URL('fixtures/gift-v1.txt', import.meta.url), 'utf8');
  const read = (...parts) => readFile(new Blob(parts));
  const bytesOf = ({ pictures }) =>
    Promise.all(pictures.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  const fileOf = (body, version = 1) =>
    `lianlian-gift ${version} ${body.length} ${checksumOf(body)}\n${body}`;

  test.each([
    ['as it was written', sample],
    ['with Windows line ends and a byte order mark', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
    ['under a title and over a signature', `Fwd: 生日快乐\n\n${sample}\n\nSent from my phone`],
    ['without its last line end', sample.trimEnd()],
  ])('of version 1 opens %s', async (_, contents) => {
    const gift = await read(contents);
    expect(gift.puzzle).toMatchObject({ from: 'Mei', message: '奶奶，生日快乐！' });
    expect(gift.puzzle.play.deck.photos.map(({ label }) => label)).toEqual(['Mum', '奶奶']);
    expect((await bytesOf(gift)).map((bytes) => [...bytes.subarray(0, 2)])).toEqual([
      [255, 216],
      [255, 216],
    ]);
  });

  test('brings back any photos, under places and not their ids', async () => {
    const decks = fc.array(fc.tuple(fc.uuid(), text(40), fc.uint8Array({ minLength: 1 })), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(decks, async (deck) => {
        const puzzle = withPlaces(
          withDeck({ kind: 'photos', photos: deck.map(([id, label]) => ({ id, label })) }),
        );
        const pictures = deck.map(([, , bytes]) => bytes);
        const file = writeFile({ puzzle, pictures }, '请打开连连。');
        const gift = await readFile(file);
        expect([gift.puzzle, await bytesOf(gift)]).toEqual([puzzle, pictures]);
        expect(await file.text()).not.toContain(deck[0][0]);
      }),
    );
  });

  test('is called cut off wherever it is cut', async () => {
    const lengths = fc.integer({ min: sample.indexOf('lianlian-gift') + 13, max: sample.length - 2 });
    const holds = async (length) => expect(await read(sample.slice(0, length))).toEqual({ flaw: 'cut-off' });
    await fc.assert(fc.asyncProperty(lengths, async (length) => void (await holds(length))));
  });

  test('with any damage gives its own gift or a flaw', async () => {
    const small = await writeFile({ puzzle: words, pictures: [] }, 'Open it.').text();
    const holds = async (damaged) => {
      const gift = await read(damaged);
      if (gift.flaw) expect(['cut-off', 'corrupted', 'not-a-gift', 'newer']).toContain(gift.flaw);
      else expect(gift.puzzle).toEqual(words);
    };
    await fc.assert(fc.asyncProperty(mutated(small), holds), { numRuns: 500 });
  });

  test.each([
    ['not-a-gift', ''],
    ['not-a-gift', '{"app":"lianlian","version":2}'],
    ['corrupted', sample.replace('Mum', 'Dad')],
    ['newer', fileOf('in some other notation', 2)],
    ['oversized', fileOf(`{}${'\nAAAA'.repeat(501)}`)],
    ['illegal', fileOf(`${JSON.stringify(words)}\nAAAA`)],
  ])('is refused as %s (%#)', async (flaw, contents) => {
    expect(await read(contents)).toEqual({ flaw });
  });

  test('that is too large is refused unread', async () => {
    const file = new Blob([sample, new Uint8Array(MOST_FILE_BYTES)]);
    const whole = vi.spyOn(file, 'text');
    expect(await readFile(file)).toEqual({ flaw: 'oversized' });
    expect(whole).not.toHaveBeenCalled();
  });
});
