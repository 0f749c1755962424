// Hint and Shuffle are each taught once, when the player first needs them.
import { switchSetting } from '../../platform/settings.ts';
import type { LinkCue } from '../cue.ts';
import type { GameView } from './view.ts';

const used = { hint: switchSetting('usedHint', false), shuffle: switchSetting('usedShuffle', false) };

/** How long a player may look for a pair before each tool is pointed out. */
const STUCK_SECONDS = { hint: 12, shuffle: 20 };

/** The tool to point at, if any. */
export function toolToTeach({ game, marks }: GameView): keyof typeof used | undefined {
  const { adviser, clock, history } = game;
  if ((used.hint.value && used.shuffle.value) || game.outcome.value || adviser.busy.value) return undefined;
  // The last one is a life, which nobody should be told to spend while there is a move.
  const canShuffle = !used.shuffle.value && (game.shufflesLeft.value ?? 2) > (adviser.stuck.value ? 0 : 1);
  if (adviser.stuck.value) return canShuffle ? 'shuffle' : undefined;
  if (marks.value.lit) return undefined;
  const idle = clock.seconds.value - (history.steps.value.slice(-1)[0]?.event.at ?? 0) / 1000;
  if (!used.hint.value && game.hintsLeft.value !== 0) return idle >= STUCK_SECONDS.hint ? 'hint' : undefined;
  return canShuffle && idle >= STUCK_SECONDS.shuffle ? 'shuffle' : undefined;
}

export function noteToolUse(cue: LinkCue): void {
  const tool = cue.type === 'hint' ? used.hint : cue.type === 'shuffle' && !cue.forced && used.shuffle;
  if (tool && !tool.peek()) tool.choose(true);
}
