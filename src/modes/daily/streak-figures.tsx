import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Figures } from '../../ui/figures.tsx';
import type { Progress } from './progress.ts';

export function StreakFigures({ progress: { streak, wins } }: { progress: Progress }): JSX.Element {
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
