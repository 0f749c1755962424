import { STARS_PER_LEVEL } from '../../game/journey/progress.ts';

/** ★★☆ for two. */
export function starRow(stars: number): string {
  return Array.from({ length: STARS_PER_LEVEL }, (_, star) => (star < stars ? '★' : '☆')).join('');
}
