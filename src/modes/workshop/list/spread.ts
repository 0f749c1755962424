// A worksheet sets several pairs on a line: `1. apple 苹果    2. pear 梨`.
import { gapsOf } from './gaps.ts';
import { type Line, share } from './lines.ts';
import type { Separator } from './separator-names.ts';

const BETWEEN_PAIRS = /(?:[\t，,；;]| {2})[\t ]*| (?=\d{1,3}[.．、)）](?!\d))/g;

/** Gives each pair a line of its own, where a third of the lines have several. Only a change of script can show that. */
export function onePairEach(lines: Line[], chosen: Separator | undefined): Line[] {
  // The player has said that one of these marks parts two sides.
  if (chosen && ['tab', 'comma', 'semicolon', 'spaces'].includes(chosen)) return lines;
  const spread = lines.map((line) => {
    const pieces = piecesOf(line);
    return pieces.length > 1 && pieces.every(isPair) ? pieces : [line];
  });
  return share(spread, (pieces) => pieces.length > 1) >= 1 / 3 ? spread.flat() : lines;
}

function isPair({ mask }: Line): boolean {
  return gapsOf(mask).some(({ turns }) => turns);
}

function piecesOf({ number, text, mask, above }: Line): Line[] {
  const cuts = [...mask.matchAll(BETWEEN_PAIRS)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts
    .map((start, index) => ({
      number,
      text: text.slice(start, cuts[index]?.index),
      mask: mask.slice(start, cuts[index]?.index),
      above: cuts[index] ? undefined : above,
    }))
    .filter((piece) => piece.mask);
}
