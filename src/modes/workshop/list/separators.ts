import { type Cut, cutRow, type Row, SCORE } from './cuts.ts';
import { share } from './lines.ts';
import { isTwoScripts, scriptOf } from './scripts.ts';
import type { Separator } from './separator-names.ts';
import { cutTable } from './table.ts';

/** What one separator makes of every line. */
export interface Reading {
  by: Separator;
  cuts: (Cut | undefined)[];
  total: number;
}

export interface Entry extends Partial<Cut> {
  row: Row;
}

/** Of two that read a list equally well, the earlier is less likely to be punctuation. */
const ORDER: Separator[] = ['tab', 'bar', 'equals', 'colon', 'dash', 'spaces', 'semicolon', 'comma', 'space'];

/** The separators that the list has, best first. Headings have no say. */
export function readingsOf(rows: Row[], headings: Set<Row>, column: number): Reading[] {
  return ORDER.map((by) => {
    const cuts = cutTable(rows, by, column) ?? rows.map((row) => cutRow(row, by));
    // A space that cannot be placed still shows that the list is parted by spaces.
    const total = cuts.reduce(
      (sum, cut, index) => sum + (cut && !headings.has(rows[index]) ? cut.score || 1 : 0),
      0,
    );
    return { by, cuts, total };
  })
    .filter(({ cuts }) => cuts.some(Boolean))
    .sort((a, b) => b.total - a.total);
}

/** Reads by one separator, and by another on the lines where that is missing or plainly worse. */
export function readBy(
  rows: Row[],
  readings: Reading[],
  main: Reading,
  headings: Set<Row>,
  forced: boolean,
): Entry[] {
  const options = rows.map((_, index) =>
    readings.flatMap(({ cuts }) => cuts[index] ?? []).sort((a, b) => b.score - a.score),
  );
  const voters = rows.flatMap((row, index) => (headings.has(row) ? [] : index));
  const twoScripts = share(
    voters,
    (index) => options[index][0]?.pair && isTwoScripts(options[index][0].pair),
  );
  const coverage = share(voters, (index) => main.cuts[index]);
  const isMixed = coverage <= 0.5 && share(voters, (index) => options[index][0]?.score >= SCORE.plain) >= 0.5;
  // Times, or numbers with thousands, look like pairs until some line shows otherwise.
  const isProven = main.cuts.some(
    (cut) =>
      cut?.pair &&
      cut.score > SCORE.tight &&
      !/^\d\d?[:：]\d\d$/.test(cut.pair.join(main.by === 'colon' ? ':' : '')),
  );
  const isTight =
    voters.length > 1 && share(voters, (index) => main.cuts[index]?.score === SCORE.tight) > 0.5;
  const isFigures = share(voters, (index) => !scriptOf(rows[index].mask)) > 0.5;

  /** Whether the rest of the list bears out a cut that might fall inside a side. */
  function isBelieved({ by, pair, score }: Cut, { mask }: Row): boolean {
    const isMain = by === main.by;
    if (!pair || score >= SCORE.turn || (isMain && forced)) return true;
    const lettered = scriptOf(mask) > 0;
    if (score === SCORE.plain) return isMain || !lettered || twoScripts <= 0.5 || isTwoScripts(pair);
    if (score === SCORE.space)
      return !lettered || (twoScripts < 1 / 3 && (isMixed || (isMain && coverage > 0.5)));
    if (by === 'dash' && score === SCORE.tight)
      return isMain && (isTight || isTwoScripts(pair) || !pair.every(scriptOf));
    if (/^0\d/.test(pair[1])) return false;
    // 7×8:56 is a sum and its answer, where 3:30 and 1,500 are one thing.
    if (/\d\D+\d/.test(pair[0].replace(/[.,:]/g, ''))) return true;
    if (by === 'dash') return isMain && mask.includes(' ');
    return isMain && isProven && (lettered || isFigures);
  }

  return rows.map((row, index) => {
    const own = main.cuts[index];
    // `ice cream,` lacks its other side.
    const isHalf = !own && main.by !== 'space' && row.gaps.some(({ kind }) => kind === main.by);
    const believed = options[index].filter(
      (cut) => isBelieved(cut, row) && (!isHalf || cut.score >= SCORE.turn),
    );
    const best = believed.find((cut) => cut.pair);
    if (!own || !believed.includes(own)) {
      const isUnclear = believed.some(({ by, why }) => why === 'unclear' && by !== 'space' && by !== 'dash');
      return { row, ...(best ?? { why: isUnclear ? 'unclear' : 'one-side' }) };
    }
    const isWeak = own.score < (twoScripts > 0.5 ? SCORE.turn : SCORE.plain);
    if (isWeak && !forced && best && best.score >= SCORE.plain && best.score > own.score)
      return { row, ...best };
    // Words all in one script, in a list of two, are one side however many they are.
    const isLone =
      !own.pair && own.by === 'space' && twoScripts >= 1 / 3 && !row.gaps.some((gap) => gap.turns);
    return isLone ? { row, why: 'one-side' } : { row, ...own };
  });
}
