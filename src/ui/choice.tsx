import type { ComponentChildren, JSX } from 'preact';
import type { Setting } from '../platform/settings.ts';

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value | undefined;
  show: (option: Value) => ComponentChildren;
  onChoose: (option: Value) => void;
}

/** One of a few, with the current one marked. Buttons, since choosing may first ask a question. */
export function Choice<Value>({ label, options, value, show, onChoose }: Props<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <button
            type="button"
            key={String(option)}
            aria-pressed={option === value}
            onClick={() => option !== value && onChoose(option)}
          >
            {show(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  /** What it does, under its name. */
  note?: string;
  setting: Pick<Setting<boolean>, 'value' | 'choose'>;
}

export function Toggle({ label, note, setting }: ToggleProps): JSX.Element {
  const on = setting.value;
  return (
    <button type="button" class="toggle" role="switch" aria-checked={on} onClick={() => setting.choose(!on)}>
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </button>
  );
}
