// The numbers, letters and bullets that stand in front of a list's lines.
import { from, type Line, share } from './lines.ts';

const NUMBERING =
  /^\s*(?:[\d０-９]{1,3}(?:[.．](?![\d０-９])|[)）、])|[(（][\d０-９一二三四五六七八九十]{1,3}[)）]|[一二三四五六七八九十]{1,3}[、.．](?=.*\p{sc=Han})|[a-z]\)|[①-⑳•◦▪■●○·‣\uf000-\uf0ff]|[-*–] (?=[\p{L}"]))\s*/u;
/** These are also things to learn, so they are bullets only where most lines have the same. */
const SIGN = /^\s*([-*–+>](?=\s)|\p{So}\ufe0f?|o(?=\t))\s*/u;
/** These are also abbreviations, so they count lines only where they follow the alphabet. */
const LETTER = /^\s*[(（]?([a-z])(?:\.(?=\s)|[)）、])\s*/i;

export function withoutMarkers(lines: Line[]): Line[] {
  const signs = lines.map(({ mask }) => SIGN.exec(mask));
  const usual = signs.filter(Boolean).slice(-1)[0]?.[1];
  const isSigned =
    share(signs, (sign) => sign && sign[1] === usual) * lines.length >= Math.max(2, lines.length / 2);
  const letters = lines.map(({ mask }) => LETTER.exec(mask));
  const codes = letters.flatMap((letter) => letter?.[1].charCodeAt(0) ?? []);
  const isLettered = share(codes.slice(1), (code, index) => code === codes[index] + 1) > 0.6;
  return lines.map((line, index) => {
    const marker = NUMBERING.exec(line.mask) || (isSigned && signs[index]) || (isLettered && letters[index]);
    return marker && marker[0] !== line.mask ? { ...from(line, marker[0].length), marked: true } : line;
  });
}
