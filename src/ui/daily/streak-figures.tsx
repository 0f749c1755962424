import type { JSX } from 'preact';
import type { Diary } from '../../game/daily/diary.ts';
import { restText } from '../../locales/text.ts';
import { Figures } from '../parts/figures.tsx';

export function StreakFigures({ diary: { streak, wins } }: { diary: Diary }): JSX.Element {
  const { records } = restText().daily;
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
