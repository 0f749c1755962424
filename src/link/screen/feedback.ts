import { playEffect } from '../../platform/audio/index.ts';
import { buzz } from '../../play/screen/feedback.tsx';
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
      buzz('tick');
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
