import { describe, expect, test } from 'vitest';
import { parseRoute } from '../../../src/ui/route.ts';

const KEYS = ['board', 'drift', 'd'];

function read(hash) {
  // As the browser hands it over, with all but ASCII escaped.
  const { path, query } = parseRoute(new URL(hash, 'https://example.org').hash);
  return { path, values: KEYS.map((key) => query.get(key)) };
}

const LINKS = [
  '#/daily',
  '#/daily/link/2026-03-16',
  '#/free?board=ABBA/CDDC&drift=down',
  '#/free?board=ABBA/CDDC',
  '#/free?board=ABBA/CC..',
  '#/free?board=A*BBA/CC-.',
  '#/slide?board=1,2,3/4,5,6/7,0,8',
  '#/challenge?d=10aAb-_',
];
const TAILS = [
  ...['。', '.', '...', ')', ').', '）', '！', '，快来玩', '」', '>', '"', '\u200b', ' ', '🎉'],
  ...[
    '&shareTo=x',
    '?from=singlemessage',
    '?from=singlemessage&isappinstalled=0',
    '。?from=x',
    '#wechat_redirect',
  ],
];

describe.each(LINKS)('%s', (link) => {
  test('reads the same with whatever a chat app leaves after it', () => {
    for (const tail of TAILS) expect(read(link + tail), tail).toEqual(read(link));
  });

  test('reads the same when it has been escaped', () => {
    expect(read(`#${encodeURIComponent(link.slice(1))}`)).toEqual(read(link));
    expect(read(link.replace('&', '&amp;'))).toEqual(read(link));
  });
});

test('a clean link is read as it is, empty cells and all', () => {
  expect(read('#/free?board=ABBA/CC..&drift=down')).toEqual({
    path: ['free'],
    values: ['ABBA/CC..', 'down', null],
  });
});

test('letter case matters only in values, and a full-width comma parts pieces', () => {
  expect(read('#/Free?Board=AaaA')).toEqual({ path: ['free'], values: ['AaaA', null, null] });
  expect(read('#/slide?board=1，2/0，3').values[0]).toBe('1,2/0,3');
});

test.each(['ABA/AB', 'AA/猫猫', 'A!/A!A', '100%'])('the flaw of %s is left for its page to name', (board) => {
  expect(read(`#/free?board=${board}`).values[0]).toBe(board);
});
