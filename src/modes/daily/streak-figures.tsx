import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Figures } from '../../ui/figures.tsx';
import type { Diary } from './progress.ts';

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
