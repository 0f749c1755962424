import type { ComponentChildren, JSX } from 'preact';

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
