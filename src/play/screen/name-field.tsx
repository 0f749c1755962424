import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { clipName, nameOn, signResult } from '../names.ts';
import type { Result } from '../records.ts';

/** What Safari reports for the Enter that ends a composition, which it no longer calls composing. */
const COMPOSING_KEY = 229;

/** Names a result that is already stored. Each letter is kept as it is typed, so leaving loses nothing. */
export function NameField({ result, onSigned }: { result: Result; onSigned?: () => void }): JSX.Element {
  const text = restText().ending;
  const field = useRef<HTMLInputElement>(null);
  const [saved, setSaved] = useState(false);

  const keep = async (): Promise<void> => {
    if (!field.current) return;
    const name = clipName(field.current.value);
    if (name !== field.current.value) field.current.value = name;
    await signResult(result, name);
    onSigned?.();
  };
  const finish = async (): Promise<void> => {
    field.current?.blur();
    await keep();
    setSaved(true);
  };

  return (
    <div class="name-field">
      <label class="field">
        <span>{text.yourName}</span>
        <input
          ref={field}
          type="text"
          defaultValue={nameOn(result)}
          placeholder={text.yourName}
          autocomplete="nickname"
          enterKeyHint="done"
          spellcheck={false}
          onInput={(event) => {
            setSaved(false);
            // Pinyin is longer than the name that it becomes, and must not be cut.
            if (!event.isComposing) void keep();
          }}
          onCompositionEnd={keep}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && !event.isComposing && event.keyCode !== COMPOSING_KEY) void finish();
          }}
        />
      </label>
      <button type="button" class="button" onClick={finish} aria-live="polite">
        {saved ? text.nameSaved : text.saveName}
      </button>
    </div>
  );
}
