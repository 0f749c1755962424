import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { DRIFTS } from '../../../src/engine/link/rules.ts';
import { readCode, writeCode } from '../../../src/modes/challenge/code.ts';
import { doneAt } from '../../../src/modes/challenge/course.ts';
import { MOST_CHARACTERS, seal, unseal } from '../../../src/play/envelope.ts';
import { mutated } from '../mutated.ts';
import { wonLink, wonSlide } from './games.ts';
import golden from './links-v1.json' with { type: 'json' };

vi.mock('../../../src/platform/storage/settings.ts', () => ({}));

import { followMessage } from '../../../src/modes/challenge/links.ts';
import { parseRoute } from '../../../src/ui/route.ts';

const SEEDED = { seed: 7, numRuns: 400 };
const ADDRESS = 'https://a-rather-long-name.example.org/games/puzzles/lianlian/index.html#/challenge?d=';
const findCode = (message) => parseRoute(followMessage(message).address).query.get('d');
const codes = golden.map(({ link }) => findCode(link));
const flawOf = (challenge) => readCode(writeCode(challenge)).flaw;

test.each(golden)('a version 1 link to $challenge.game means what it did', ({ link, challenge }) => {
  expect(readCode(findCode(link)).challenge).toEqual(challenge);
  expect(`#/challenge?d=${writeCode(challenge)}`).toBe(link);
});

test('any won game comes back from its link', () => {
  const common = { seed: fc.nat(), wait: fc.nat(1e5).map((tenths) => tenths * 100) };
  const side = fc.integer({ min: 2, max: 3 });
  const games = fc.oneof(
    fc.record({ ...common, drift: fc.constantFrom(...DRIFTS), shuffles: fc.nat(2) }).map(wonLink),
    fc.record({ ...common, rows: side, columns: side }).map(wonSlide),
  );
  const returns = (game) => void expect(readCode(writeCode(game)).challenge).toEqual(game);
  fc.assert(fc.property(games, returns), { ...SEEDED, numRuns: 60 });
});

describe('length', () => {
  test('16×9 with 52 faces, ice, three shuffles, a day between moves and the longest name fits 2,000', () => {
    const iced = Array.from({ length: 36 }, (_, index) => 4 * index + 1);
    const how = { shuffles: 3, iced, wait: 86_400_000, name: '👨‍👩‍👧‍👦'.repeat(24) };
    const game = wonLink({ columns: 16, rows: 9, faces: 52, drift: 'outward', ...how });
    const code = writeCode({ ...game, help: { hints: 9999, shuffles: 9999, undos: 9999 } });
    expect(readCode(code).challenge.events).toEqual(game.events);
    expect((ADDRESS + code).length).toBeLessThanOrEqual(2000);
  });

  test('a game too long for a link keeps its board and result, and its marker an even pace', () => {
    const room = MOST_CHARACTERS - ADDRESS.length;
    expect(readCode(writeCode(wonSlide({ dither: 2900 }), room)).challenge.events.length).toBeGreaterThan(
      5800,
    );
    const game = wonSlide({ dither: 3000 });
    const { challenge, course } = readCode(writeCode(game, room));
    expect(challenge).toEqual({ ...game, events: [] });
    const middle = Math.floor((course.start + 8) / 2);
    expect([0, game.ms / 2, game.ms].map((ms) => doneAt(course, ms))).toEqual([course.start, middle, 8]);
  });
});

describe.each(codes)('damage to link %#', (code) => {
  test('every cut is called a cut', () => {
    const flaws = [...code].map((_, length) => readCode(code.slice(0, length)).flaw);
    expect(new Set(flaws)).toEqual(new Set(['cut-off']));
  });

  test('a changed character is called damage, unless it makes the link claim more length', () => {
    for (const [index, character] of [...code].entries()) {
      const { flaw } = readCode(
        code.slice(0, index) + (character === '2' ? '3' : '2') + code.slice(index + 1),
      );
      expect(index >= 1 && index <= 3 ? ['corrupted', 'cut-off'] : ['corrupted']).toContain(flaw);
    }
  });

  test('a mutated link is refused, or is the same challenge', () => {
    const holds = (text) => {
      const read = readCode(text);
      if (read.flaw) expect(['cut-off', 'corrupted']).toContain(read.flaw);
      else expect(read.code).toBe(code);
    };
    fc.assert(fc.property(mutated(code), holds), SEEDED);
  });

  test('mutated contents under a true checksum are refused, or are a won game that can be sent on', () => {
    const verdicts = new Set();
    const holds = (text) => {
      const read = readCode(seal(Uint8Array.from(text, (character) => character.charCodeAt(0))));
      verdicts.add(read.flaw);
      if (read.flaw) return;
      expect(read.course.marks.at(-1)?.done ?? read.course.finish).toBe(read.course.finish);
      expect(readCode(writeCode(read.challenge)).challenge).toEqual(read.challenge);
    };
    fc.assert(fc.property(mutated(String.fromCharCode(...unseal(code))), holds), SEEDED);
    expect(verdicts).toEqual(new Set([undefined, 'illegal']));
  });

  test('an oversized link and a newer one say so', () => {
    expect(readCode(code + 'A'.repeat(MOST_CHARACTERS))).toEqual({ flaw: 'oversized' });
    expect(readCode(seal(unseal(code), 2))).toEqual({ flaw: 'newer' });
  });
});

test('moves that break the rules or miss their result are refused', () => {
  const [link, slide] = [wonLink({ shuffles: 1 }), wonSlide()];
  const [shuffle, ...clears] = link.events;
  const cheats = [
    { ...link, events: link.events.slice(0, -1) },
    { ...link, events: clears },
    { ...link, events: [{ ...shuffle, board: shuffle.board.replaceAll('A', 'B') }, ...clears] },
    { ...link, help: { ...link.help, shuffles: 0 } },
    { ...link, board: 'AAB', events: [] },
    { ...link, board: '.-', events: [] },
    { ...slide, events: slide.events.slice(1) },
    { ...slide, moves: slide.moves - 1 },
    { ...slide, board: '1,2/3,0', events: [] },
  ];
  expect([link, slide].map(flawOf)).toEqual([undefined, undefined]);
  expect(cheats.map(flawOf)).toEqual(cheats.map(() => 'illegal'));
});

test('a name cannot break a line or turn the text around', () => {
  const { challenge } = readCode(writeCode(wonSlide({ name: ' <b>M\n\u202eei</b> ' })));
  expect(challenge.name).toBe('<b>Mei</b>');
});

test('the marker follows the sender’s moves', () => {
  const { course } = readCode(writeCode(wonLink({ columns: 4, rows: 2, faces: 2, shuffles: 1, wait: 2000 })));
  expect([0, 1999, 2000, 7000, 8000, 1e6].map((ms) => doneAt(course, ms))).toEqual([0, 0, 1, 3, 4, 4]);
});

test('a link is found in whatever message carries it', () => {
  const [code] = codes;
  const messages = [
    `Can you beat that?\n${ADDRESS}${code}\nSent from my phone`,
    `你能更快吗？${ADDRESS}${code}。快来`,
    `> ${ADDRESS}${code.replace(/.{30}/g, '$&\r\n> ')} ok`,
    `https://example.org/out?to=${encodeURIComponent(ADDRESS + code)}&from=chat`,
    `#/challenge/link?d=${code}`,
  ];
  expect(messages.map(findCode)).toEqual(messages.map(() => code));
  expect(followMessage(`${ADDRESS}${code.slice(0, -5)} and some words`)).toEqual({ flaw: 'cut-off' });
  expect(followMessage('Are you up for a challenge?')).toBeUndefined();
});

test('a message leads to its first link that can be played, of any kind', () => {
  const [code] = codes;
  const site = 'https://example.org/#';
  const cutOff = `${ADDRESS}${code.slice(0, -9)}`;
  const leads = [
    [`${cutOff} oops, here: ${ADDRESS}${code}&vs=42s。`, `/challenge?d=${code}&vs=42s`],
    [`${site}/free?board=AB/A ${site}/slide?board=1,2/0,3).`, '/slide?board=1%2C2%2F0%2C3'],
    [`${cutOff}\n今天的：${site}/daily/link/2026-03-16。快来`, '/daily/link/2026-03-16'],
    [`#daily win! ${ADDRESS}${code}`, `/challenge?d=${code}`],
    [`${site}/daily/link/2026-13-45 ${site}daily/link/2026-03-16快来玩`, '/daily/link/2026-03-16'],
    [`${site}/free?board=ABBA/CDDC快来玩`, '/free?board=ABBA%2FCDDC'],
    [`see ${site}/free?board=AB/A`, '/free?board=AB%2FA'],
  ];
  expect(leads.map(([message]) => followMessage(message).address)).toEqual(
    leads.map(([, address]) => address),
  );
});
