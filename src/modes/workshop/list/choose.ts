import { readAlternate } from './alternate.ts';
import { type Row, SCORE } from './cuts.ts';
import { share } from './lines.ts';
import type { Separator } from './separator-names.ts';
import { type Entry, readBy, readingsOf } from './separators.ts';

interface Outcome {
  entries: Entry[];
  separator?: Separator;
  rivals: Separator[];
}

/** Reads by the wanted separator or else the best. The rivals do not depend on which. */
export function choose(rows: Row[], headings: Set<Row>, wanted?: Separator, column = 1): Outcome {
  const readings = readingsOf(rows, headings, column);
  const [best, ...others] = readings;
  const usual: Entry[] = best ? readBy(rows, readings, best, headings, false) : rows.map((row) => ({ row }));
  const body = usual.filter(({ row }) => !headings.has(row));
  const found = body.some(({ pair }) => pair) ? best.by : undefined;
  const alternate = readAlternate(rows, headings);
  const isAlternate = alternate.isClear && share(body, ({ score = 0 }) => score >= SCORE.plain) < 0.5;

  const differs = ({ pair }: Entry, index: number): boolean => {
    const other = usual[index].pair;
    return !!pair && !!other && pair[0] !== other[0];
  };
  const rivals = others
    .filter(
      (other) =>
        other.total >= best.total * 0.9 && readBy(rows, readings, other, headings, false).some(differs),
    )
    .map(({ by }) => by);
  const isUnparted =
    share(body, ({ pair, why }) => pair || why === 'unclear') <= 0.5 &&
    share(body, ({ score = 0 }) => score >= SCORE.plain) < 0.25;
  if (body.length > 3 && isUnparted) rivals.push('lines');
  if (isAlternate) rivals.length = 0;
  if (found && rivals.length) rivals.unshift(found);

  const chosen = readings.find(({ by }) => by === wanted);
  if (wanted === 'lines' || (isAlternate && !chosen))
    return { entries: alternate.entries, separator: 'lines', rivals };
  if (!chosen || chosen.by === found) return { entries: usual, separator: found, rivals };
  return { entries: readBy(rows, readings, chosen, headings, true), separator: chosen.by, rivals };
}
