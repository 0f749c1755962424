import { type Cut, isCounting, type Row, SCORE } from './cuts.ts';
import { FIRM, type Gap, NUMERIC, TIGHT } from './gaps.ts';
import { share, unquote } from './lines.ts';
import { isTwoScripts, type Pair } from './scripts.ts';
import type { Separator } from './separator-names.ts';

function split(text: string, gaps: Gap[]): string[] {
  const cells = [unquote(text.slice(0, gaps[0]?.start))];
  gaps.forEach(({ end, span }, index) => {
    cells.push(...Array(span - 1).fill(''), unquote(text.slice(end, gaps[index + 1]?.start)));
  });
  return cells;
}

function cellsOf({ text, gaps }: Row, by: Separator, loosest: number): string[] {
  const all = gaps.filter(({ kind, hold }) => kind === by && hold >= loosest);
  const narrow = all.filter((gap) => !/[，、；：]/.test(gap.text));
  return split(text, narrow.length ? narrow : all);
}

function filled(cells: string[]): number {
  return cells.filter(Boolean).length;
}

/** The rows cut by position, if they make a table of three columns or more. */
export function cutTable(rows: Row[], by: Separator, column: number): (Cut | undefined)[] | undefined {
  const inner = rows.map(({ gaps }) => gaps.filter((gap) => gap.inner && gap.kind === by));
  if (by === 'space' || !inner.some((gaps) => gaps.length > 1)) return undefined;
  const grid = rows.map((row) => cellsOf(row, by, by === 'comma' ? NUMERIC : FIRM));
  const body = grid.filter((cells) => filled(cells) > 1);
  if (!body.some((cells) => filled(cells) > 2)) return undefined;
  const width = body.map((cells) => cells.length).sort((a, b) => a - b)[body.length >> 1];
  const used = new Set(body.flatMap((cells) => cells.flatMap((cell, index) => (cell ? index : []))));
  const places = [...used].sort((a, b) => a - b);
  const counted = isCounting(body.map((cells) => cells[places[0]] ?? ''));
  if (counted) places.shift();

  // Other marks are punctuation too, so only a steady count of them makes columns.
  const isRuled = by === 'tab' || by === 'bar';
  if (!isRuled) {
    if (width < 3 || share(body, (cells) => cells.length === width) <= 0.6) return undefined;
    const isProse = inner.every(
      (gaps) =>
        gaps.length < 2 ||
        (gaps.filter((gap) => gap.turns).length === 1 && /^(, |; |[，、；])$/.test(gaps[0].text)),
    );
    if (!counted && (body.length < 2 || isProse)) return undefined;
  }

  const real = isRuled ? places : places.filter((place) => place < width);
  return grid.map((found, index) => {
    if (!inner[index].length) return undefined;
    // A row that is short of a cell has taken a separator for the comma in 1,000.
    const all = found.length < width && by === 'comma' ? cellsOf(rows[index], by, TIGHT) : found;
    if (all.length < 2) return undefined;
    if (!isRuled && all.slice(width).some(Boolean)) return { by, score: 0, why: 'unclear' };
    const cells = real.filter((place) => place < all.length).map((place) => all[place]);
    const pair: Pair = [cells[0], cells[column > 0 && column < real.length ? column : 1]];
    const score =
      by === 'tab' ? SCORE.tab : isTwoScripts([cells[0] ?? '', cells[1] ?? '']) ? SCORE.sure : SCORE.plain;
    return pair.every(Boolean) ? { by, pair, score, cells } : { by, score, why: 'one-side' };
  });
}
