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

export function Toggle({ label, setting }: { label: string; setting: Setting<boolean> }): JSX.Element {
  const on = setting.value;
  return (
    <button type="button" class="toggle" role="switch" aria-checked={on} onClick={() => setting.choose(!on)}>
      {label}
    </button>
  );
}
