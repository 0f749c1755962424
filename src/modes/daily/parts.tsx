import type { JSX } from 'preact';
import { formatDay, formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Clock } from '../../play/clock.ts';
import { helpUsed } from '../../play/scores/entries.tsx';
import { EndingDialog, QuietButton } from '../../play/screen/ending-dialog.tsx';
import type { ModeParts } from '../../play/screen/parts.ts';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { replace } from '../../ui/router.ts';
import { useRemembered } from '../../ui/use-remembered.ts';
import { CalendarButton, newDayOf, type Puzzle, ShareResult, TodayButton } from './buttons.tsx';
import { dailyRoute } from './mode.ts';
import { readWin } from './progress.ts';

/** What the screens of both games have alike. */
export function dailyParts<Run, Game extends { clock: Clock }>(puzzle: Puzzle): ModeParts<Run, Game> {
  const { game, day } = puzzle;
  return {
    heading: () => bootText().modes.daily.name,
    detail: () => formatDay(day, { month: 'short', day: 'numeric' }),
    Greeting: ({ game: { clock } }) => <EarlierWin game={game} day={day} untouched={clock.fresh} />,
    Progress: () => {
      const newDay = newDayOf(puzzle);
      return newDay ? <TodayButton game={game} day={newDay} /> : null;
    },
    Menu: () => <DailyMenu game={game} day={day} />,
  };
}

/** Daily's part of Pause: the day's other puzzle, the other days, and an earlier win of this one. */
function DailyMenu({ game, day }: Puzzle): JSX.Element {
  const other = game === 'link' ? 'slide' : 'link';
  const win = useLoaded(() => readWin(game, day));
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => replace(dailyRoute(other, day))}>
        {restText().daily.titles[other]}
      </button>
      <CalendarButton />
      {win && <ShareResult result={win} />}
    </div>
  );
}

/** The result of a puzzle whose finished board is no longer kept. */
function EarlierWin({ game, day, untouched }: Puzzle & { untouched: boolean }): JSX.Element | null {
  const { game: common } = bootText();
  const { titles, play } = restText().daily;
  const [seen, dismiss] = useRemembered('greeted', !untouched);
  const win = useLoaded(async () => {
    const found = seen ? undefined : await readWin(game, day);
    if (!found) dismiss();
    return found;
  });
  if (seen || !win) return null;
  return (
    <EndingDialog
      title={play.solved(titles[game], formatDay(day))}
      won
      waitMs={0}
      prize={
        <Figures
          of={[
            [common.time, formatMs(win.ms)],
            game === 'slide' && [restText().slide.records.moves, win.moves],
          ]}
        />
      }
      onward={<CalendarButton main />}
      actions={
        <>
          <ShareResult result={win} />
          <QuietButton glyph="again" label={restText().ending.playAgain} onClick={dismiss} />
        </>
      }
    >
      <p class="soft">{helpUsed(win).join(' · ')}</p>
    </EndingDialog>
  );
}
