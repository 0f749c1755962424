import { FIRM, type Gap, gapsOf, NUMERIC } from './gaps.ts';
import { from, type Line, share, unquote } from './lines.ts';
import { isTwoScripts, type Pair, scriptOf } from './scripts.ts';
import type { Separator } from './separator-names.ts';

export interface Row extends Line {
  gaps: Gap[];
}

/** What one separator makes of one line. */
export interface Cut {
  by: Separator;
  /** Missing where the separator is there but does not give two sides. */
  pair?: Pair;
  why?: 'one-side' | 'unclear';
  score: number;
  /** Every cell, in a wider table. */
  cells?: string[];
}

/** How well a cut reads. Each is under nine tenths of the next, so that no two grades are rivals. */
export const SCORE = { tight: 5, numeric: 7, space: 9, plain: 12, turn: 16, sure: 18, tab: 24 };

/** Far more than a pair with its notes takes, and it bounds the work on one line. */
export const LONGEST_LINE = 4000;

const BARE_COUNT = /^ *(\d{1,3})(?: +|([\t:：]) *(?!.*\2))(?=[\p{L}\d"])/u;

export function isCounting(cells: string[]): boolean {
  const numbers = cells.filter((cell) => /^\d{1,4}\.?$/.test(cell)).map(Number);
  if (numbers.length < 2) return numbers[0] === 1 && cells.length < 3;
  const steps = share(
    numbers.slice(1),
    (number, index) => number === numbers[index] + 1 || (number === 1 && numbers[index] > 1),
  );
  return numbers.length / cells.length > 0.6 && steps > 0.6;
}

export function toRow(line: Line): Row {
  return { ...line, gaps: line.mask.length > LONGEST_LINE ? [] : gapsOf(line.mask) };
}

/** The rows without a count that could also be part of a pair, as in `1 apple 苹果`; undefined where they have none. */
export function uncount(rows: Row[]): Row[] | undefined {
  const counts = rows.map(({ mask }) => BARE_COUNT.exec(mask));
  if (!isCounting(counts.map((count) => count?.[1] ?? ''))) return undefined;
  const bare = rows.map((row, index) => {
    const count = counts[index];
    return count ? toRow({ ...from(row, count[0].length), marked: true }) : row;
  });
  const counted = bare.filter((_, index) => counts[index]);
  // 1 o'clock, 2 o'clock and 21 twenty one, 22 twenty two are not numbered.
  const words = new Set(counted.map(({ mask }) => mask.split(/s?[\s,:]/)[0]));
  // After a tab or a colon, the count is a side unless the rest is plainly a pair.
  const isSpaced = !counts.some((count) => count?.[2]);
  const isPaired = share(counted, ({ gaps }) =>
    gaps.some((gap) => gap.inner && (gap.turns || (isSpaced && gap.hold))),
  );
  return isPaired > 0.6 && words.size > Math.min(1, counted.length - 1) ? bare : undefined;
}

function only(gaps: Gap[], test: (gap: Gap) => unknown): Gap | undefined {
  const found = gaps.filter(test);
  return found.length === 1 ? found[0] : undefined;
}

function pick(gaps: Gap[]): Gap | undefined {
  const hold = Math.max(...gaps.map((gap) => gap.hold));
  const firmest = gaps.filter((gap) => gap.hold === hold);
  return (
    only(firmest, (gap) => gap.turns) ??
    only(gaps, (gap) => gap.turns && !gap.text) ??
    only(firmest, () => true) ??
    // Where both are on one line, the full-width mark is punctuation.
    only(firmest, ({ text }) => !/[，、；：]/.test(text)) ??
    only(firmest, (gap) => gap.byNumber && gap.kind === 'space' && !firmest.slice(1, -1).includes(gap))
  );
}

function scoreOf(gap: Gap, gaps: Gap[], pair: Pair): number {
  const { kind, hold, turns, text } = gap;
  if (kind === 'tab') return SCORE.tab;
  if (kind === 'space')
    return turns || (isTwoScripts(pair) && !pair.every(scriptOf)) ? SCORE.turn : SCORE.space;
  if (hold !== FIRM) return turns ? SCORE.turn : hold === NUMERIC ? SCORE.numeric : SCORE.tight;
  if (turns) return SCORE.sure;
  const isBeaten = gaps.some(
    (other) => other !== gap && (other.turns ? other.kind !== 'space' : other.kind === kind),
  );
  if (isBeaten || !isTwoScripts(pair)) return SCORE.plain;
  // `apple, n. 苹果` and `yes, please 好的` look alike.
  return /[,;] /.test(text) ? SCORE.turn : SCORE.sure;
}

export function cutRow({ text, gaps }: Row, by: Separator): Cut | undefined {
  const inner = gaps.filter((gap) => gap.inner && gap.kind === by);
  if (!inner.length) return undefined;
  const gap = pick(inner);
  if (!gap) return { by, score: 0, why: 'unclear' };
  // Empty columns, and the bars round a Markdown row.
  const edges = gaps.filter(({ inner, kind }) => !inner && /comma|semicolon|bar/.test(kind));
  const start = edges.find((edge) => !edge.start)?.end;
  const end = edges.find((edge) => edge.start)?.start;
  const pair: Pair = [unquote(text.slice(start, gap.start)), unquote(text.slice(gap.end, end))];
  return pair.every(Boolean)
    ? { by, pair, score: scoreOf(gap, gaps, pair) }
    : { by, score: 0, why: 'one-side' };
}
