import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isDay, today } from '../../game/daily/days.ts';
import { readDiary } from '../../game/daily/diary.ts';
import { DAILY_GAMES, type DailyGame } from '../../game/daily/streak.ts';
import { formatDay } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { Calendar } from '../daily/calendar.tsx';
import { Problem } from '../parts/problem.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { ScreenProps } from '../screens.ts';

const BOARDS: Record<DailyGame, () => Promise<ComponentType<{ day: string }>>> = {
  link: async () => (await import('../daily/link.tsx')).DailyLink,
  slide: async () => (await import('../daily/slide.tsx')).DailySlide,
};

/** `#/daily/calendar`, or `#/daily/GAME/DAY`, where the game is Link and the day today unless they are given. */
export function Daily({ route }: ScreenProps): JSX.Element {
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
    if (day > today() && (await readDiary()).standing(game, day) === 'future') return 'future';
    return { Board: await BOARDS[game]() };
  });
  if (loaded === 'future')
    return <Closed title={closed.futureTitle} message={closed.future(formatDay(day))} />;
  return loaded ? <loaded.Board day={day} /> : null;
}

function Closed(props: { title: string; message: string }): JSX.Element {
  return <Problem {...props} onward={{ label: restText().daily.closed.onward, address: '/daily' }} />;
}
