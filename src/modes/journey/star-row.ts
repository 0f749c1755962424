import { STARS_PER_LEVEL } from './progress.ts';

/** ★★☆ for two. */
export function starRow(stars: number): string {
  return Array.from({ length: STARS_PER_LEVEL }, (_, star) => (star < stars ? '★' : '☆')).join('');
}
