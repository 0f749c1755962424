// Hint and Shuffle are each taught once, when the player first needs them.
import { switchSetting } from '../../platform/settings.ts';
import type { LinkCue } from '../cue.ts';
import type { GameView } from './view.ts';

const taught = { hint: switchSetting('taughtHint', false), shuffle: switchSetting('taughtShuffle', false) };

type Teachable = keyof typeof taught;

/** How long a player may look for a pair before each tool is pointed out. */
const STUCK_SECONDS = { hint: 12, shuffle: 20 };

/** The tool to point at, if any. */
export function toolToTeach({ game, marks }: GameView): Teachable | undefined {
  const { adviser, clock, history } = game;
  if ((taught.hint.value && taught.shuffle.value) || game.outcome.value || adviser.busy.value)
    return undefined;
  // The last one is a life, which nobody should be told to spend while there is a move.
  const canShuffle =
    !taught.shuffle.value &&
    !game.neverLost &&
    (game.shufflesLeft.value ?? 2) > (adviser.stuck.value ? 0 : 1);
  if (adviser.stuck.value) return canShuffle ? 'shuffle' : undefined;
  // Turning up tiles and taking moves back leave no mark in the history, and are not being stuck.
  if (marks.value.lit || marks.value.secret || history.canRedo.value) return undefined;
  const idle = clock.seconds.value - (history.steps.value.slice(-1)[0]?.event.at ?? 0) / 1000;
  if (!taught.hint.value && game.hintsLeft.value !== 0)
    return idle >= STUCK_SECONDS.hint ? 'hint' : undefined;
  return canShuffle && idle >= STUCK_SECONDS.shuffle ? 'shuffle' : undefined;
}

/** A tool is taught once it has been used, or has been pointed at and the player has gone on without it. */
export function noteTaught(cue: LinkCue, pointedAt: Teachable | undefined): void {
  const used = cue.type === 'hint' ? 'hint' : cue.type === 'shuffle' && !cue.forced && 'shuffle';
  const tool = cue.type === 'clear' ? pointedAt : used;
  if (tool && !taught[tool].peek()) taught[tool].choose(true);
}
