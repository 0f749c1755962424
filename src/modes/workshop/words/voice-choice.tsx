import type { JSX } from 'preact';
import { language, restText } from '../../../locales/text.ts';
import { spokenLanguages } from '../../../platform/speech.ts';
import { Toggle } from '../../../ui/choice.tsx';
import { speakWords } from '../play/voice.ts';
import type { Voices } from '../puzzle.ts';

interface Props {
  /** A pair, to tell the two sides by. */
  sample: readonly [string, string] | undefined;
  voices: Voices;
  onChoose: (voices: Voices) => void;
}

/** Script alone cannot tell French from English. */
export function VoiceChoice({ sample, voices, onChoose }: Props): JSX.Element {
  const { voice: text } = restText().workshop;
  const spoken = spokenLanguages();
  if (spoken.length === 0) return <p class="soft">{text.none}</p>;
  const tags = [...new Set([...spoken, ...voices])].filter((tag) => /^[a-z]{2,3}$/.test(tag));
  const names = new Intl.DisplayNames(language.value, { type: 'language' });
  const named = tags.map((tag) => ({ tag, name: names.of(tag) ?? tag }));
  named.sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <>
      <Toggle label={text.speak} setting={speakWords} />
      {speakWords.value &&
        sample?.map((side, look) => (
          <label key={look} class="field">
            <span>{text.languageOf(side)}</span>
            <select
              value={voices[look]}
              onChange={({ currentTarget: { value } }) =>
                onChoose(look ? [voices[0], value] : [value, voices[1]])
              }
            >
              <option value="">{text.auto}</option>
              {named.map(({ tag, name }) => (
                <option key={tag} value={tag}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        ))}
    </>
  );
}
