import type { JSX } from 'preact';
import type { Diary } from '../../game/daily/diary.ts';
import { dailyText } from '../../i18n/daily.ts';
import { Figures } from '../parts/figures.tsx';

export function StreakFigures({ diary: { streak, wins } }: { diary: Diary }): JSX.Element {
  const { records } = dailyText();
  return (
    <Figures
      of={[
        [records.streak, streak.current],
        [records.longest, streak.longest],
        [records.solved, new Set(wins.map(({ mode, variant }) => mode + variant)).size],
      ]}
    />
  );
}
