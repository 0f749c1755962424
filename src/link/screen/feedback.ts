import { playEffect } from '../../platform/audio/index.ts';
import { buzz } from '../../play/screen/feedback.tsx';
import { thawedBy } from '../board/thaw.ts';
import type { LinkCue } from '../cue.ts';

/** The sound and the vibration of a moment. */
export function playFeedback(cue: LinkCue): void {
  switch (cue.type) {
    case 'select':
    case 'deselect':
      playEffect('select');
      break;
    case 'clear':
      playEffect('clear', cue.combo - 1);
      if (cue.bonuses.length > 0) playEffect('bonus');
      if (cue.combo > 2) playEffect('combo', cue.combo - 3);
      if (thawedBy(cue).length > 0) playEffect('crack');
      buzz(2 + 8 * cue.combo);
      break;
    case 'low-time':
      // Up the scale, to its top at the last second.
      playEffect('low-time', 8 - cue.left);
      break;
    case 'refuse':
    case 'frozen':
    case 'declined':
      playEffect('refuse');
      buzz('refuse');
      break;
    case 'undo':
    case 'rewind':
      playEffect('slide');
      break;
    case 'end':
      playEffect(cue.outcome === 'cleared' ? 'win' : 'lose');
      if (cue.outcome === 'cleared') buzz('win');
      break;
    default:
      playEffect(cue.type);
  }
}
