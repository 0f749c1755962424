import type { ComponentType } from 'preact';
import type { ModeId } from '../../i18n/app.ts';
import { BestTimes } from './best-times.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { SlideRecords } from './slide.tsx';
import { StageRecord } from './stage-record.tsx';

/** The page of Scores for each mode. */
export const BOARDS: readonly { mode: ModeId; Board: ComponentType<{ mode: ModeId }> }[] = [
  { mode: 'classic', Board: Leaderboard },
  { mode: 'animals', Board: StageRecord },
  { mode: 'arcade', Board: Leaderboard },
  { mode: 'slide', Board: SlideRecords },
  { mode: 'free', Board: BestTimes },
];
