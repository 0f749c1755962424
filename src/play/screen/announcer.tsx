import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

/** Says to a screen reader what others can see happen. */
export function Announcer({ words }: { words: ReadonlySignal<string> }): JSX.Element {
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {words}
    </p>
  );
}
