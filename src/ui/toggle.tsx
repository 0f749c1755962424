import type { JSX } from 'preact';
import type { Setting } from '../platform/settings.ts';

export function Toggle({ label, setting }: { label: string; setting: Setting<boolean> }): JSX.Element {
  const on = setting.value;
  return (
    <button type="button" class="toggle" role="switch" aria-checked={on} onClick={() => setting.choose(!on)}>
      {label}
    </button>
  );
}
