import { bootText } from '../../locales/text.ts';
import { readStreak } from '../../modes/daily/streak.ts';
import type { ModeId } from '../../modes/index.ts';
import { readProgress } from '../../modes/journey/progress.ts';

/** The captions that tell of the player's own progress, for the modes where there is any. */
export async function readCaptions(): Promise<Partial<Record<ModeId, string>>> {
  const [{ current, stars }, streak] = await Promise.all([readProgress(), readStreak()]);
  const { game, home } = bootText();
  return {
    journey: stars > 0 ? `${game.levelNumber(current)} · ★\u00a0${stars}` : undefined,
    daily: streak.current > 0 ? home.streak(streak.current) : undefined,
  };
}
