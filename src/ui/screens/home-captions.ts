import { readStreak } from '../../game/daily/streak.ts';
import { readProgress } from '../../game/journey/progress.ts';
import { bootText } from '../../locales/text.ts';
import type { ModeId } from '../modes.ts';

/** The captions that tell of the player's own progress, for the modes where there is any. */
export async function readCaptions(): Promise<Partial<Record<ModeId, string>>> {
  const [{ current, stars }, streak] = await Promise.all([readProgress(), readStreak()]);
  const { game, home } = bootText();
  return {
    journey: stars > 0 ? `${game.levelNumber(current)} · ★\u00a0${stars}` : undefined,
    daily: streak.current > 0 ? home.streak(streak.current) : undefined,
  };
}
