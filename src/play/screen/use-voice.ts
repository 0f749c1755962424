import { useEffect } from 'preact/hooks';
import { language } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import { speak } from '../../platform/speech.ts';

let unlocked = false;

/** Gives a way to say words aloud, to a player who has asked for that. By default they are in the player's language. */
export function useVoice(wanted = ease.speakNames.value): (words: string, tag?: string) => void {
  const say = (words: string, tag: string = language.peek()): void => {
    if (wanted) speak(words, tag);
  };
  // iOS speaks only once it has been asked to in a finished tap, and a pair clears as the finger comes down.
  useEffect(() => {
    if (unlocked || !wanted) return;
    const unlock = (): void => {
      unlocked = true;
      if (!globalThis.speechSynthesis?.speaking) say('');
    };
    addEventListener('pointerup', unlock, { once: true });
    return () => removeEventListener('pointerup', unlock);
  }, [wanted]);
  return say;
}
