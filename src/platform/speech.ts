import { signal } from '@preact/signals';

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** Any other voice may send the words to a server. */
const localVoices = (): SpeechSynthesisVoice[] =>
  synthesis?.getVoices().filter((voice) => voice.localService) ?? [];

const voices = signal(localVoices());
// Safari before 16 has no such event, and its voices are there at once.
synthesis?.addEventListener?.('voiceschanged', () => {
  voices.value = localVoices();
});

/** The languages that the device can speak, without their regions. */
export function spokenLanguages(): string[] {
  return [...new Set(voices.value.map(({ lang }) => lang.split(/[-_]/)[0].toLowerCase()))];
}

/** The nearest to a language's tag. Hong Kong's and Macau's would say Mandarin's words in Cantonese. */
export function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace(/_/g, '-').toLowerCase();
  const [wanted, [spoken]] = [tag.toLowerCase(), tag.split('-')];
  const able = voices.value.filter(
    (voice) => tagOf(voice).split('-')[0] === spoken && !/^zh.*-(hk|mo)\b/.test(tagOf(voice)),
  );
  const rank = (voice: SpeechSynthesisVoice): number =>
    4 * Number(tagOf(voice).startsWith(wanted)) +
    2 * Number(voice.default) +
    Number(tagOf(voice) === navigator.language.toLowerCase());
  return able.sort((a, b) => rank(b) - rank(a))[0];
}

/** Silent where the device has no voice for the language. It cuts short what was being said, to keep up with the play. */
export function speak(words: string, tag: string): void {
  const voice = voiceFor(tag);
  if (!synthesis || !voice) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
  if (synthesis.speaking) synthesis.cancel();
  synthesis.speak(utterance);
}
