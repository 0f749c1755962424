import { parseBoard as parseLinkBoard } from '../../engine/link/rules.ts';
import { parseBoard as parseSlideBoard } from '../../engine/slide/rules.ts';
import { isDay } from '../../play/days.ts';
import { codeAtStartOf, type Flaw, MOST_CHARACTERS } from '../../play/envelope.ts';
import { parseRoute, type Route } from '../../ui/route.ts';
import type { Attempt } from './challenge.ts';
import { type Received, readCode } from './code.ts';

/** A route, plain or escaped, and no hashtag. A challenge is known by its name alone, should the rest be lost. */
const LINK_START = /(?:(?:#|%23)(?:\/|%2F)|\/#)(?=daily|free|slide)|(?=challenge[/?%])/gi;
const MOST_LINKS = 50;

/** The `s` shows that the number has not been cut off. */
export function formatRival({ ms }: Pick<Attempt, 'ms'>): string {
  return `vs=${Math.floor(ms / 1000)}s`;
}

/** Undefined for a route that holds no code. */
export function readChallenge({ query }: Route): Received | { flaw: Flaw } | undefined {
  const text = query.get('d');
  if (text === null) return undefined;
  const read = readCode(text);
  const seconds = /^(\d{1,9})s/.exec(query.get('vs') ?? '')?.[1];
  return seconds && !('flaw' in read) ? { ...read, rival: { ms: Number(seconds) * 1000 } } : read;
}

/**
 * Where a pasted message leads: to its first link that can be played or, failing that, to why its first cannot.
 * Undefined where it has none.
 */
export function followMessage(message: string): { address: string } | { flaw: Flaw } | undefined {
  const starts = [...message.matchAll(LINK_START)].slice(0, MOST_LINKS);
  const links = starts.flatMap(({ 0: start, index }) => {
    const from = index + start.length;
    // Room for a link that is too long to be told so.
    return readLink(message.slice(from, from + 2 * MOST_CHARACTERS)) ?? [];
  });
  return links.find((link) => 'sound' in link && link.sound) ?? links[0];
}

function readLink(text: string): { address: string; sound: boolean } | { flaw: Flaw } | undefined {
  const route = parseRoute(text.split(/\s/, 1)[0]);
  const [mode] = route.path;
  const board = route.query.get('board');
  if (mode === 'challenge') return readChallengeLink(route, text);
  const address = `/${route.path.join('/')}${board === null ? '' : `?${route.query}`}`;
  if (mode === 'daily') return { address, sound: route.path.length < 3 || isDay(route.path[2]) };
  if (board === null) return undefined;
  try {
    if (mode === 'slide') parseSlideBoard(board);
    else parseLinkBoard(board);
    return { address, sound: true };
  } catch {
    // Its own page names the cause.
    return { address, sound: false };
  }
}

function readChallengeLink(route: Route, text: string): ReturnType<typeof readLink> {
  let read = readChallenge(route);
  if (!read || 'flaw' in read) {
    // Mail wraps a long link over lines, and quotes each.
    const joined = parseRoute(text.replace(/[\s>\p{Cf}]/gu, ''));
    const code = joined.query.get('d');
    if (code !== null) joined.query.set('d', codeAtStartOf(code));
    const mended = readChallenge(joined);
    if (mended && !('flaw' in mended)) read = mended;
  }
  if (!read || 'flaw' in read) return read;
  return {
    address: `/challenge?d=${read.code}${read.rival ? `&${formatRival(read.rival)}` : ''}`,
    sound: true,
  };
}
