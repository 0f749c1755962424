import { useEffect } from 'preact/hooks';
import { language } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import { speak } from '../../platform/speech.ts';

let unlocked = false;

/** Gives a way to say words aloud, to a player who has asked for that. */
export function useVoice(): (words: string) => void {
  // iOS speaks only once it has been asked to in a finished tap, and a pair clears as the finger comes down.
  useEffect(() => {
    if (unlocked || !ease.speakNames.peek()) return;
    const unlock = (): void => {
      unlocked = true;
      say('');
    };
    addEventListener('pointerup', unlock, { once: true });
    return () => removeEventListener('pointerup', unlock);
  }, []);
  return say;
}

function say(words: string): void {
  if (ease.speakNames.peek()) speak(words, language.peek());
}
