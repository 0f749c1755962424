import { csvParseRows } from 'd3-dsv';
import { gapsOf } from './gaps.ts';
import { isTwoScripts } from './scripts.ts';

export interface Line {
  /** From 1, as in the pasted text. */
  number: number;
  text: string;
  /** The text at the same length, with `_` over whatever only looks like a separator. */
  mask: string;
  /** What follows it: a blank line, or the rule under the head of a Markdown table. */
  above?: 'blank' | 'rule';
  /** It had a number or a bullet in front. */
  marked?: boolean;
}

// Joiners stay: Persian and emoji need them.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|[^\P{Cc}\t\n]/gu;
// Only a whole cell counts as quoted, so that a stray quote or an inch mark swallows nothing.
const QUOTED = /(^|[^\p{L}\d"])("(?:[^"]|""){0,2000}"|“[^“”\t\n]*”)(?=$|[\s,，、;；:：=＝|｜–—－→-])/gu;
const ONE_QUOTED = /^"(?:[^"]|"")*"$/;
const NOT_SEPARATORS =
  /\d ?[x+×÷*/·−] ?(?=[\d(-])|[=:] ?(?=[,;|?])|:\/\/|&#?\w{2,6};|[<>!]=(?!>)|\b[TUX] (?=[恤盘光射])/g;
/** The dots that lead the eye from one column to the next. */
const LEADER = /\.{5,}|…{3,}/g;
const GLOSSED = /^([^\n\t"(（,，;；:：=＝|]*\p{L}) ?[(（]([^\n\t()（）]+)[)）] *$/gmu;

/** `apple (苹果)` is a pair, where `apple 苹果 (fruit)` has a note. */
function isGloss(word: string, gloss: string): boolean {
  return isTwoScripts([word, gloss]) && !gapsOf(word).some(({ turns }) => turns);
}

/** A cell as the player means it. */
export function unquote(cell: string): string {
  const text = cell.trim();
  const inner = ONE_QUOTED.test(text) ? csvParseRows(text)[0][0] : text.replace(/^“([^“”]*)”$/, '$1');
  return inner.replace(/\s+/g, ' ').trim();
}

export function from(line: Line, start: number): Line {
  return { ...line, text: line.text.slice(start), mask: line.mask.slice(start) };
}

export function share<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** The lines that hold something. */
export function linesOf(pasted: string): Line[] {
  const text = pasted
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/\u3000/g, '  ')
    .replace(/[^\S\t\n]/g, ' ')
    .replace(LEADER, '  ')
    .replace(GLOSSED, (line, word, gloss) => (isGloss(word, gloss) ? `${word}  ${gloss}` : line))
    .replace(/ {3,}/g, '  ');
  const masks = text
    .replace(QUOTED, (_, before, cell) => before + cover(cell))
    .replace(NOT_SEPARATORS, (found) => found.replace(/[ x=:;]/g, '_'))
    .split('\n');
  const lines: Line[] = [];
  let start = 0;
  let number = 1;
  for (const mask of masks) {
    const line: Line = { number, text: text.slice(start, start + mask.length), mask };
    start += mask.length + 1;
    number += line.text.split('\n').length;
    const last = lines[lines.length - 1];
    if (!/^[\s,，;；|]*$|^[\s|:=_*—-]{3,}$/.test(mask) && !/^sep=.$/.test(line.text)) lines.push(line);
    else if (last) last.above ??= /\|/.test(mask) && /-/.test(mask) ? 'rule' : 'blank';
  }
  return lines;
}

/** Letters stay, to show the script. An empty cell becomes blank, like one without quotes. */
function cover(cell: string): string {
  return cell === '""' ? '  ' : cell.replace(/[^\p{L}\d"]/gu, (found) => '_'.repeat(found.length));
}
