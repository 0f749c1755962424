import { tsvFormatValue } from 'd3-dsv';
import { clip, isWithin, LONGEST, MOST_PAIRS } from '../limits.ts';
import { choose } from './choose.ts';
import { LONGEST_LINE, type Row, toRow, uncount } from './cuts.ts';
import { headingsOf, isHeading, topOf } from './headings.ts';
import { linesOf, unquote } from './lines.ts';
import { withoutMarkers } from './markers.ts';
import type { Separator } from './separator-names.ts';
import { onePairEach } from './spread.ts';

export interface Choices {
  /** Ignored if no line has it. */
  separator?: Separator;
  /** Which of `columns` is the second side; 1 unless told. */
  column?: number;
  /** Read the line given as `skipped` as a pair. */
  keepFirst?: boolean;
  /** Read the numbers of a `counted` list as part of its pairs. */
  keepCount?: boolean;
}

interface Unread {
  /** From 1, as in the pasted text. */
  line: number;
  text: string;
  why: 'one-side' | 'unclear' | 'too-long';
}

export interface List {
  pairs: [string, string][];
  title: string;
  /** A title or header row that was left out but could be a pair. */
  skipped?: string;
  /** Its lines begin with numbers that count them, or that only happen to. */
  counted: boolean;
  separator?: Separator;
  /** Where the list is ambiguous, the separators that read it about as well as each other. */
  rivals: Separator[];
  /** A cell from each column, where there are three or more. */
  columns: string[];
  unread: Unread[];
  /** How many identical pairs were dropped. */
  repeats: number;
}

export type Refusal = { refused: 'too-long' } | { refused: 'too-many'; count: number };

const LONGEST_TEXT = 200_000;
/** Room for a numbered table at one cell a line. Past it, lines are counted and not read. */
const MOST_LINES = MOST_PAIRS * 4;
const LONGEST_QUOTE = 60;
const PLAIN_SIDE =
  /^(?!(?:[a-z]|[\d０-９一二三四五六七八九十]+)[.．)）、]|sep=|o$|\d+[ :：])[\p{L}\d][^"“”]*$/iu;

function shorten(text: string, longest: number): string {
  const plain = text.replace(/\s+/g, ' ').trim();
  return plain.length <= longest ? plain : clip(plain, longest).trim();
}

function titleOf({ text }: Row): string {
  const bare = text.slice(0, LONGEST_LINE / 4).replace(/^[\s,;|#]+|[\s,;|:：]+$/g, '');
  return shorten(unquote(bare), LONGEST.name);
}

export function readList(text: string, choices: Choices = {}): List | Refusal {
  if (text.length > LONGEST_TEXT) return { refused: 'too-long' };
  const typed = linesOf(text);
  const lines = typed.length > MOST_LINES ? typed : onePairEach(typed, choices.separator);
  if (lines.length > MOST_LINES) return { refused: 'too-many', count: lines.length };
  const whole = withoutMarkers(lines).map(toRow);
  const bare = uncount(whole);
  const rows = choices.keepCount ? whole : (bare ?? whole);
  const headings = headingsOf(rows);
  const { entries, separator, rivals } = choose(rows, headings, choices.separator, choices.column);
  const { title, header } = topOf(entries, headings);
  const doubtful = header ?? (title?.pair && title);
  const kept = choices.keepFirst ? doubtful : undefined;
  const list: List = {
    pairs: [],
    title: '',
    counted: Boolean(bare),
    separator,
    rivals,
    columns: [],
    unread: [],
    repeats: 0,
  };
  if (title && title !== kept) list.title = titleOf(title.row);
  if (doubtful && !kept) list.skipped = shorten(doubtful.row.text, LONGEST_QUOTE);

  const seen = new Set<string>();
  for (const entry of entries) {
    const { row, cells = [] } = entry;
    if (cells.length > Math.max(2, list.columns.length) && entry !== title) {
      list.columns = cells.map((cell) => shorten(cell, LONGEST.side));
    }
    if (entry !== kept && (entry === title || entry === header)) continue;
    const pair = headings.has(row) && entry !== kept ? undefined : entry.pair;
    if (!pair?.every((side) => isWithin(side, LONGEST.side))) {
      const why = pair || row.text.length > LONGEST_LINE ? 'too-long' : (entry.why ?? 'one-side');
      list.unread.push({ line: row.number, text: shorten(row.text, LONGEST_QUOTE), why });
    } else if (seen.has(pair.join('\t'))) list.repeats++;
    else {
      seen.add(pair.join('\t'));
      list.pairs.push(pair);
    }
  }
  return list.pairs.length > MOST_PAIRS ? { refused: 'too-many', count: list.pairs.length } : list;
}

/** Tab-separated, with quotes round any side that could be taken for a bullet, a rule or a heading. */
export function writeList(pairs: readonly (readonly [string, string])[]): string {
  const write = (side: string): string =>
    PLAIN_SIDE.test(side) && !isHeading(side)
      ? side
      : // The library quotes only what needs it, as a cell with a tab does.
        tsvFormatValue(`${side}\t`).replace('\t', '');
  return pairs.map((pair) => pair.map(write).join('\t')).join('\n');
}
