import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWithin, LONGEST } from '../../../src/modes/workshop/limits.ts';
import { readList, writeList } from '../../../src/modes/workshop/list/read.ts';
import { SEPARATORS } from '../../../src/modes/workshop/list/separator-names.ts';

const SEEDED = { seed: Number(process.env.SEED ?? 1), numRuns: 1000 };

const decks = fc
  .constantFrom(
    'apple=苹果|ice cream=冰淇淋|T-shirt=T恤|1,000=一千|good morning=早上好|pear=梨',
    '苹果=apple|冰淇淋=ice cream|T恤=T-shirt|三点半=3:30|梨=pear',
    'cat=кошка|good day=добрый день|dog=собака|house=дом',
    'cat=chat|dog=chien|T-shirt=maillot|summer=été|rainbow=arc-en-ciel',
    '7×8=56|3-1=2|10×10=100|6 + 6=12|2-5=-3|3÷2=1.5',
  )
  .chain((deck) => fc.shuffledSubarray(deck.split('|'), { minLength: 3 }))
  .map((pairs) => pairs.map((pair) => pair.split('=')));

const marks = [...',，、;；:：=＝|｜–—－→', '——', '--', '->', '=>'].flatMap((mark) => [
  mark,
  `${mark} `,
  ` ${mark} `,
]);
const layouts = fc.record({
  separator: fc.constantFrom('\t', ' ', '   ', '\u3000', ' - ', ...marks),
  marker: fc.constantFrom(
    '',
    '#. ',
    '#) ',
    '(#) ',
    '（#）',
    '#、',
    '① ',
    '• ',
    '- ',
    '* ',
    '#.\t',
    '•\t',
    '-\t',
  ),
  title: fc.constantFrom('', 'Week 3', 'Week 3: Animals', 'Unit 1 - Fruit', '第三单元 单词表', 'Fruit words'),
  underTitle: fc.constantFrom(1, 2),
  between: fc.constantFrom(1, 2),
  ending: fc.constantFrom('\n', '\r\n', '\r'),
});

test('every layout of a list gives its pairs', () => {
  const property = fc.property(decks, layouts, (pairs, { separator, marker, title, ending, ...blanks }) => {
    // A dash that touches figures is a minus or a range.
    fc.pre(!(/^[–－-]+$/.test(separator) && /\d/.test(pairs[0][0]) && /\d/.test(pairs[0][1])));
    const lines = pairs.map((pair, index) => marker.replace('#', `${index + 1}`) + pair.join(separator));
    const text =
      (title && title + ending.repeat(blanks.underTitle)) + lines.join(ending.repeat(blanks.between));
    expect(readList(text), text).toMatchObject({ pairs, title, rivals: [], unread: [] });
  });
  fc.assert(property, SEEDED);
});

const pieces = fc.constantFrom(
  ...'ab苹я12 "“”,;:=|-–.)•*#_、x\t\n',
  'Week 1',
  'Word',
  'Meaning',
  'sep=',
  '🍎',
  '---',
);
const texts = fc.oneof(
  fc.string({ unit: pieces, maxLength: 80, size: 'max' }),
  fc.string({ unit: 'binary' }),
);

test('any text is read within the limits', () => {
  const choices = fc.record(
    {
      separator: fc.constantFrom(...SEPARATORS),
      column: fc.integer({ min: -1, max: 5 }),
      keepFirst: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(texts, choices, (text, chosen) => {
    const list = readList(text, chosen);
    if ('refused' in list) throw new Error(list.refused);
    for (const side of list.pairs.flat()) {
      expect(side).toMatch(/^\S+( \S+)*$/);
      expect(isWithin(side, LONGEST.side)).toBe(true);
    }
    expect(isWithin(list.title, LONGEST.name)).toBe(true);
  });
  fc.assert(property, SEEDED);
});

test.each(['a', '"', ' ', '\t', ',', 'a,', '" ', '“', '-', '1', 'a b '])(
  'the longest run of %j is read',
  (unit) => {
    expect(readList(unit.repeat(200_000 / unit.length))).toHaveProperty('pairs');
  },
);

test('a written list reads back as it was', () => {
  const sides = fc
    .oneof(fc.string({ unit: pieces, maxLength: 5 }), fc.string({ unit: 'grapheme', maxLength: 5 }))
    .map((side) => side.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const lists = fc.uniqueArray(fc.tuple(sides, sides), { selector: (pair) => pair.join('\t') });
  const property = fc.property(lists, (pairs) => {
    expect(readList(writeList(pairs), { separator: 'tab', keepFirst: true })).toMatchObject({ pairs });
  });
  fc.assert(property, SEEDED);
});
