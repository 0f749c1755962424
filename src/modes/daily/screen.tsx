import type { ComponentType, JSX } from 'preact';
import { formatDay } from '../../locales/format.ts';
import { restText } from '../../locales/text.ts';
import { isDay, today } from '../../play/days.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Problem } from '../../ui/problem.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { keepMemories, screenMemory } from '../../ui/router.ts';
import type { Puzzle } from './buttons.tsx';
import { Calendar, shownGame } from './calendar.tsx';
import { dayInPlay, isOpen, readWin } from './progress.ts';
import { DAILY_GAMES, type DailyGame } from './streak.ts';

const BOARDS: Record<DailyGame, () => Promise<ComponentType<Puzzle>>> = {
  link: async () => (await import('./link.tsx')).DailyLink,
  slide: async () => (await import('./slide.tsx')).DailySlide,
};

/** `#/daily/calendar`, or `#/daily/GAME/DAY`, where the game is Link unless it is given, and the day as `dayInPlay` has it. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const { closed } = restText().daily;
  const [, name = 'link', day] = route.path;
  if (name === 'calendar') return <Calendar />;
  const game = DAILY_GAMES.find((known) => known === name);
  if (game && (day === undefined || isDay(day))) return <Opened game={game} asked={day} />;
  return <Closed title={closed.missingTitle} message={game ? closed.badDate : closed.badGame} />;
}

function Opened({ game, asked }: { game: DailyGame; asked: string | undefined }): JSX.Element | null {
  const { closed } = restText().daily;
  // Settled once, so that midnight does not change the board under the player.
  const loaded = useLoaded(async () => {
    const memory = screenMemory();
    const day = asked ?? (await dayInPlay(game, memory.day));
    memory.day = day;
    shownGame.value = game;
    keepMemories();
    const now = today();
    const solvedToday = (await readWin(game, now)) && now;
    return { day, solvedToday, Board: (await isOpen(game, day)) ? await BOARDS[game]() : undefined };
  });
  if (!loaded) return null;
  const { day, solvedToday, Board } = loaded;
  return Board ? (
    <Board game={game} day={day} solvedToday={solvedToday} />
  ) : (
    <Closed title={closed.futureTitle} message={closed.future(formatDay(day))} />
  );
}

function Closed(props: { title: string; message: string }): JSX.Element {
  return <Problem {...props} onward={{ label: restText().daily.closed.onward, address: '/daily' }} />;
}
