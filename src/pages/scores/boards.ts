import type { ComponentType } from 'preact';
import { Leaderboard } from '../../link/leaderboard.tsx';
import { StageRecord } from '../../modes/animals/scores.tsx';
import { DailyRecord } from '../../modes/daily/scores.tsx';
import { DuelRecord } from '../../modes/duel/scores.tsx';
import { BestTimes } from '../../modes/free/scores.tsx';
import type { ModeId } from '../../modes/index.ts';
import { JourneyRecord } from '../../modes/journey/scores.tsx';
import { SlideRecords } from '../../modes/slide/scores.tsx';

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
