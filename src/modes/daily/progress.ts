import { lastOf } from '../../lib/last.ts';
import { type Result, readBest, recentResults } from '../../platform/storage/results.ts';
import { listSaves } from '../../platform/storage/saves.ts';
import { dayBefore, latestDayOnEarth } from '../../play/days.ts';
import { type Best, isRankedWin, momentOf } from '../../play/records.ts';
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
      if (saves.some(({ summary }) => isIt(summary) && summary.started)) return 'begun';
      return day > now.day ? 'future' : 'open';
    },
  };
}

type State = 'solved' | 'begun' | 'open';

/** For Home, whose links have no date: a puzzle stands as the day that its link opens does. */
export async function readToday(): Promise<{ streak: number; states: Record<DailyGame, State> }> {
  const { streak, status } = await readProgress();
  const stateOf = async (game: DailyGame): Promise<State> => {
    const state = status(game, await dayInPlay(game, undefined));
    return state === 'solved' || state === 'begun' ? state : 'open';
  };
  return { streak: streak.current, states: { link: await stateOf('link'), slide: await stateOf('slide') } };
}

/** The player's best on a day's two puzzles, where they have solved them. */
export function readBests(day: string): Promise<[link: Best | undefined, slide: Best | undefined]> {
  return Promise.all([readBest(DAILY_MODES.link, day), readBest(DAILY_MODES.slide, day)]);
}

/** The win to show for a puzzle: the quickest without hints, or else the first. */
export async function readWin(game: DailyGame, day: string): Promise<Result | undefined> {
  const wins = await recentResults(DAILY_MODES[game], Infinity, day);
  return wins.filter(isRankedWin).sort((a, b) => a.ms - b.ms)[0] ?? lastOf(wins);
}

/** A link from a friend further east opens, and so does a game that a flight has put back in the future. */
export async function isOpen(game: DailyGame, day: string): Promise<boolean> {
  return day <= latestDayOnEarth(Date.now()) || (await readProgress()).status(game, day) !== 'future';
}

/**
 * The day that a route with no date stands for. That is today, unless a game is in play: the one that this screen
 * was `showing`, or yesterday's for as long as it still counts.
 */
export async function dayInPlay(game: DailyGame, showing: unknown): Promise<string> {
  const now = momentOf(new Date());
  const begun = (await listSaves()).flatMap(({ summary }) =>
    summary.mode === DAILY_MODES[game] && summary.started ? summary.variant : [],
  );
  const yesterday = dayBefore(now.day);
  const stillCounts = isOnTime({ ...now, variant: yesterday }) && !(await readWin(game, now.day));
  const wanted = [showing, now.day, stillCounts && yesterday];
  return wanted.find((day): day is string => begun.some((known) => known === day)) ?? now.day;
}
