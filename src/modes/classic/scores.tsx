import type { JSX } from 'preact';
import { Scores as Leaderboard } from '../../link/leaderboard.tsx';
import { bootText } from '../../locales/text.ts';
import { toLevel } from './mode.ts';

export function Scores({ mode }: { mode: string }): JSX.Element {
  return <Leaderboard mode={mode} nameVariant={(variant) => bootText().levels[toLevel(variant)]} />;
}
