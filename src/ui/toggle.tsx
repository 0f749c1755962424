import type { JSX } from 'preact';
import { choose, type Switch, settings } from '../platform/settings.ts';

export function Toggle({ label, setting }: { label: string; setting: Switch }): JSX.Element {
  const on = settings[setting].value;
  return (
    <button type="button" class="toggle" role="switch" aria-checked={on} onClick={() => choose(setting, !on)}>
      {label}
    </button>
  );
}
