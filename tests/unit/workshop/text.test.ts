import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { countTiles } from '../../../src/engine/link/rules.ts';
import { textsOf } from '../../../src/modes/workshop/decks/pairs.ts';
import { planBoard } from '../../../src/modes/workshop/decks/plan.ts';
import { firstQueue } from '../../../src/modes/workshop/decks/rounds.ts';
import { fitText, LINE_HEIGHT } from '../../../src/modes/workshop/text/fit.ts';
import { layOutWords } from '../../../src/modes/workshop/text/layout.ts';
import { measure, numbered } from './decks.ts';

vi.mock('../../../src/platform/storage/settings.ts', () => ({}));

const PHONE = { width: 390, height: 636 };
const TABLET = { width: 784, height: 752 };

const sides = fc
  .string({ unit: fc.constantFrom(...'aeiW  -,.苹果。7×'), minLength: 1, maxLength: 40 })
  .map((text) => text.trim())
  .filter(Boolean);

function expectWhole(text, tile) {
  const { lines, size } = fitText(text, tile, measure);
  expect(size).toBeGreaterThanOrEqual(16);
  expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  expect(Math.max(...lines.map((line) => measure(line.trim()))) * size).toBeLessThan(tile.width);
  expect(lines.length * size * LINE_HEIGHT).toBeLessThan(tile.height);
}

test.each([
  ['ice cream', ['ice ', 'cream']],
  ['T-shirt', ['T-shirt']],
  ['1,000', ['1,000']],
  ['你好，老师。', ['你好，', '老师。']],
])('%s breaks where a reader would', (text, lines) => {
  expect(fitText(text, { width: 90, height: 90 }, measure)).toMatchObject({ lines, broken: false });
});

test('an emoji of several parts is never split', () => {
  const family = '👨‍👩‍👧';
  const { lines } = fitText(family.repeat(3), { width: 150, height: 120 }, measure);
  expect(lines).toEqual([family + family, family]);
});

test('a phone gets 12 short pairs, and a tablet more', () => {
  const dealt = (room) => planBoard(firstQueue(numbered(60)), room, measure).faces.length;
  expect(dealt(PHONE)).toBe(12);
  expect(dealt(TABLET)).toBeGreaterThan(16);
});

test('a word too long for any tile does not get the others cut as well', () => {
  const pairs = [...numbered(5), [{ text: 'a'.repeat(40) }, { text: 'photosynthesis' }]];
  const { layout } = planBoard(firstQueue(pairs), PHONE, measure);
  const { tile } = layOutWords(layout, PHONE, { texts: textsOf(pairs), measure }, false);
  expect(fitText('photosynthesis', tile, measure).lines).toHaveLength(1);
});

test('an ordinary word is never cut: a shape grows for it, and a phone can be turned', () => {
  const fine = layOutWords({ columns: 8, rows: 1 }, PHONE, { texts: ['breakfast'], measure }, true);
  expect(fitText('breakfast', fine.tile, measure).lines).toEqual(['breakfast']);
  expect(fine.tile.height).toBeLessThan(2 * fine.tile.width);

  const pairs = numbered(12).map(([{ text }, answer]) => [{ text: `kitchen${text}`.slice(0, 10) }, answer]);
  const { faces, layout } = planBoard(
    firstQueue(pairs),
    { width: PHONE.height, height: PHONE.width },
    measure,
  );
  const texts = textsOf(faces.map((place) => pairs[place]));
  expect(layOutWords(layout, PHONE, { texts, measure }, false).zoomable).toBe(false);
});

test('any deck is planned so that its text is whole, at 16 px or more, with no scrolling', () => {
  const decks = fc.array(fc.tuple(sides, sides), { minLength: 1, maxLength: 16 });
  const rooms = fc.constantFrom(PHONE, TABLET, { width: 320, height: 360 }, { width: 604, height: 374 });
  fc.assert(
    fc.property(decks, rooms, (deck, room) => {
      const pairs = deck.map((pair) => pair.map((text) => ({ text })));
      const { faces, layout } = planBoard(firstQueue(pairs), room, measure);
      expect(countTiles(layout)).toBe(2 * faces.length);
      const texts = textsOf(faces.map((place) => pairs[place]));
      const { tile, columns, rows } = layOutWords(layout, room, { texts, measure }, false);
      expect(tile.width * columns).toBeLessThanOrEqual(room.width);
      expect(tile.height * rows).toBeLessThanOrEqual(room.height);
      for (const text of texts) expectWhole(text, tile);
    }),
    { numRuns: 40 },
  );
});

test('on a shape too fine for its words, the tiles grow and the text does not shrink', () => {
  fc.assert(
    fc.property(sides, (text) => {
      const { tile, zoomable } = layOutWords(
        { columns: 12, rows: 12 },
        PHONE,
        { texts: [text], measure },
        true,
      );
      expect(zoomable).toBe(true);
      expectWhole(text, tile);
    }),
  );
});
