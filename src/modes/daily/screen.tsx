import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDay } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Problem } from '../../ui/problem.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { Calendar } from './calendar.tsx';
import { isDay, today } from './days.ts';
import { readProgress } from './progress.ts';
import { DAILY_GAMES, type DailyGame } from './streak.ts';

const BOARDS: Record<DailyGame, () => Promise<ComponentType<{ day: string }>>> = {
  link: async () => (await import('./link.tsx')).DailyLink,
  slide: async () => (await import('./slide.tsx')).DailySlide,
};

/** `#/daily/calendar`, or `#/daily/GAME/DAY`, where the game is Link and the day today unless they are given. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const { closed } = restText().daily;
  // Read once, so that midnight does not change the board under the player.
  const [opened] = useState(today);
  const [, name = 'link', day = opened] = route.path;
  if (name === 'calendar') return <Calendar />;
  const game = DAILY_GAMES.find((known) => known === name);
  if (game && isDay(day)) return <Puzzle game={game} day={day} />;
  return <Closed title={closed.missingTitle} message={game ? closed.badDate : closed.badGame} />;
}

function Puzzle({ game, day }: { game: DailyGame; day: string }): JSX.Element | null {
  const { closed } = restText().daily;
  const loaded = useLoaded(async () => {
    if (day > today() && (await readProgress()).status(game, day) === 'future') return 'future';
    return { Board: await BOARDS[game]() };
  });
  if (loaded === 'future')
    return <Closed title={closed.futureTitle} message={closed.future(formatDay(day))} />;
  return loaded ? <loaded.Board day={day} /> : null;
}

function Closed(props: { title: string; message: string }): JSX.Element {
  return <Problem {...props} onward={{ label: restText().daily.closed.onward, address: '/daily' }} />;
}
