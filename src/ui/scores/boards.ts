import type { ComponentType } from 'preact';
import type { ModeId } from '../modes.ts';
import { BestTimes } from './best-times.tsx';
import { DailyRecord } from './daily-record.tsx';
import { DuelRecord } from './duel-record.tsx';
import { JourneyRecord } from './journey-record.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { SlideRecords } from './slide.tsx';
import { StageRecord } from './stage-record.tsx';

/** The page of Scores for each mode. */
export const BOARDS: readonly { mode: ModeId; Board: ComponentType<{ mode: ModeId }> }[] = [
  { mode: 'classic', Board: Leaderboard },
  { mode: 'animals', Board: StageRecord },
  { mode: 'arcade', Board: Leaderboard },
  { mode: 'journey', Board: JourneyRecord },
  { mode: 'daily', Board: DailyRecord },
  { mode: 'slide', Board: SlideRecords },
  { mode: 'free', Board: BestTimes },
  { mode: 'duel', Board: DuelRecord },
];
