import type { JSX } from 'preact';
import { clamp } from '../lib/geometry.ts';
import { restText } from '../locales/text.ts';
import './styles/pages.css';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number, set by a slider for long ways and by buttons for exact ones. */
export function Stepper({ label, value, min, max, onChange }: Props): JSX.Element {
  const { fewer, more } = restText().stepper;
  const step = (by: number): void => onChange(clamp(value + by, min, max));
  return (
    <div class="stepper">
      <span aria-hidden="true">
        {label} <b>{value}</b>
      </span>
      <button type="button" class="button" aria-label={fewer(label)} onClick={() => step(-1)}>
        −
      </button>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <button type="button" class="button" aria-label={more(label)} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}
