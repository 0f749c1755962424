import { LATIN, scriptOf } from './scripts.ts';
import type { Separator } from './separator-names.ts';

/** How surely a gap is a separator: as in 1,000 or T-shirt, as in 3 - 1 or 3:30, or plainly. */
export const TIGHT = 0;
export const NUMERIC = 1;
export const FIRM = 2;

/** A place where a line could be cut. */
export interface Gap {
  kind: Separator;
  start: number;
  end: number;
  text: string;
  /** How many separators stand in a row here. */
  span: number;
  hold: number;
  /** It has something on both sides. */
  inner: boolean;
  /** The script changes here. */
  turns?: boolean;
  /** It has letters on one side only. */
  byNumber?: boolean;
}

const KINDS: Separator[] = ['tab', 'dash', 'comma', 'semicolon', 'colon', 'equals', 'bar', 'spaces'];
const TABS = / *(\t) */g;
const MARKS =
  / *(?:(\t)|(<?[-=]{1,2}>|[→⇒➔➜↔⟶]|[–—―－]+|-{2,}|-(?=[ \p{L}]|$))|([,，、])|([;；])|([:：])|([=＝])|([|｜])) *|( {2})| (?:[/~] )?|[a-zà-ÿ]{2}[.?!)]?(?=[^\P{L}\p{sc=Latin}])|[^\P{L}\p{sc=Latin}](?=[A-Z]?[a-zà-ÿ]{2})|\p{L}-(?=\d)/gu;

function findGaps(mask: string): Gap[] {
  const gaps: Gap[] = [];
  // Nobody types a tab as part of a word.
  for (const found of mask.matchAll(mask.trim().includes('\t') ? TABS : MARKS)) {
    const end = found.index + found[0].length;
    // A match that starts with letters is the end of a word that touches the next: apple苹果, one-1.
    const text = found[0].replace(/^\p{L}[^-]*/u, '');
    const start = end - text.length;
    const kind = text === '-' ? 'dash' : (KINDS.find((_, index) => found[index + 1]) ?? 'space');
    const last = gaps[gaps.length - 1];
    if (last?.end !== start) gaps.push({ kind, start, end, text, span: 1, hold: FIRM, inner: false });
    else if (last.kind === kind) Object.assign(last, { end, span: last.span + 1 });
  }
  // A dash or an equals sign in front belongs to its word: -ing, =1+1.
  return gaps.filter(({ kind, start }) => start || (kind !== 'dash' && kind !== 'equals'));
}

function holdOf({ kind, text }: Gap, before: string, after: string, lettered: boolean): number {
  if (text === '-' || !text) return TIGHT;
  if (lettered || !/\d$/.test(before) || !/^-?\d/.test(after)) return FIRM;
  if (text === ',' && /(^|\D)\d{1,3}$/.test(before) && /^\d{3}(?!\d)/.test(after)) return TIGHT;
  return /^[,:：]$/.test(text) || (kind === 'dash' && /^ ?[-–－] ?$/.test(text)) ? NUMERIC : FIRM;
}

export function gapsOf(mask: string): Gap[] {
  const gaps = findGaps(mask);
  let before = mask.slice(0, gaps[0]?.start);
  let script = scriptOf(before);
  // The gaps since the last word with letters.
  let open: Gap[] = [];
  gaps.forEach((gap, index) => {
    const after = mask.slice(gap.end, gaps[index + 1]?.start);
    const [left, right] = [scriptOf(before), scriptOf(after)];
    gap.inner = gap.start > 0 && gap.end < mask.length;
    gap.hold = holdOf(gap, before, after, left + right > 0);
    gap.byNumber = !left !== !right;
    open.push(gap);
    if (right) {
      // Figures between two scripts go with the Latin, unless a mark says otherwise: May 1 五月一日.
      const marked = open.find(({ kind, hold }) => kind !== 'space' && hold === FIRM);
      if (script && script !== right) (marked ?? (right === LATIN ? open[0] : gap)).turns = true;
      script = right;
      open = [];
    }
    before = after;
  });
  return gaps;
}
