import { type Result, readBest } from '../../platform/storage/results.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { type Best, momentOf } from '../../play/records.ts';
import { DAILY_MODES, type DailyGame, isOnTime, readWins, type Streak, streakOf } from './streak.ts';

export type Status = 'solved' | 'late' | 'begun' | 'open' | 'future';

/** All that the player has done with the daily puzzles. */
export interface Progress {
  today: string;
  streak: Streak;
  /** Newest first. */
  wins: readonly Result[];
  status(game: DailyGame, day: string): Status;
}

export async function readProgress(): Promise<Progress> {
  const [wins, saves] = await Promise.all([readWins(), listSaves()]);
  const now = momentOf(new Date());
  return {
    today: now.day,
    streak: streakOf(wins, now),
    wins,
    status(game, day): Status {
      const isIt = ({ mode, variant }: { mode: string; variant: string }): boolean =>
        mode === DAILY_MODES[game] && variant === day;
      const won = wins.filter(isIt);
      if (won.length > 0) return won.some(isOnTime) ? 'solved' : 'late';
      // A game stays open even where a flight has put its date back in the future.
      if (saves.some(({ summary }) => isIt(summary) && summary.started)) return 'begun';
      return day > now.day ? 'future' : 'open';
    },
  };
}

/** The player's best on a day's two puzzles, where they have solved them. */
export function readBests(day: string): Promise<[link: Best | undefined, slide: Best | undefined]> {
  return Promise.all([readBest(DAILY_MODES.link, day), readBest(DAILY_MODES.slide, day)]);
}
