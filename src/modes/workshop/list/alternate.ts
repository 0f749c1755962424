import { isCounting, type Row } from './cuts.ts';
import { share, unquote } from './lines.ts';
import { LATIN, scriptOf } from './scripts.ts';
import type { Entry } from './separators.ts';

/** The script, with a bare number as a kind of its own so that sums and answers alternate. */
function kindOf({ mask }: Row): number {
  return /^-?[\d.,]+$/.test(mask.trim()) ? -1 : scriptOf(mask);
}

/** Without the first of every three lines, if those count the pairs. */
function uncounted(rows: Row[]): Row[] {
  const start = rows.findIndex(({ text }) => text === '1');
  const isCount = (index: number): boolean => index >= start && (index - start) % 3 === 0;
  const counts = rows.filter((_, index) => isCount(index)).map(({ text }) => text);
  return start >= 0 && counts.length > 1 && isCounting(counts)
    ? rows.filter((_, index) => !isCount(index))
    : rows;
}

/**
 * Reads one side a line, as a table pasted from a document comes. Where the kinds of line take turns, a
 * missing cell costs one pair and does not shift the rest.
 */
export function readAlternate(all: Row[], headings: Set<Row>): { entries: Entry[]; isClear: boolean } {
  const rows = uncounted(all);
  const body = rows.filter((row) => !headings.has(row));
  const kinds = body.map(kindOf);
  const turns = share(kinds.slice(1), (kind, index) => kind !== kinds[index]);
  const isClear = body.length > 3 && turns >= 0.75 && new Set(kinds.slice(1)).size <= 3;
  // With an odd line over, either the first is a title or the last has no partner yet.
  const isTitled =
    body.length % 2 === 1 &&
    ((body[0].above && !body[2]?.above) ||
      (isClear
        ? kinds[0] === kinds[1] || kinds[1] === LATIN
        : /^\p{Lu}/u.test(body[0].text) && /^\p{Ll}/u.test(body[1]?.text ?? '')));
  const first = isTitled || (isClear && kinds[0] === kinds[1]) ? 1 : 0;
  const entries = new Map<Row, Entry>(rows.map((row) => [row, { row, why: 'one-side' }]));
  for (let index = first; index < body.length - 1; index++) {
    const [row, next] = [body[index], body[index + 1]];
    if (isClear && (kinds[index] === kinds[first + 1] || kinds[index + 1] === kinds[first])) continue;
    const [front, back] = [unquote(row.text), unquote(next.text)];
    if (!front || !back) continue;
    entries.set(row, { row, by: 'lines', pair: [front, back] });
    entries.delete(next);
    index++;
  }
  return { entries: [...entries.values()], isClear };
}
