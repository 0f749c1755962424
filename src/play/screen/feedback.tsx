import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { vibrate } from '../../platform/screen.ts';
import { settings } from '../../platform/settings.ts';
import { useLatest } from '../../ui/hooks.ts';
import type { Cues } from '../cues.ts';

export function useCues<Cue>(cues: Cues<Cue>, listener: (cue: Cue) => void): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => cues.listen(latest), [cues]);
}

/** For what is only for show, which must not delay the frame that answers a tap. */
export function afterPaint(show: () => void): void {
  requestAnimationFrame(() => setTimeout(show));
}

/** Says to a screen reader what others can see happen. */
export function Announcer({ words }: { words: ReadonlySignal<string> }): JSX.Element {
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {words}
    </p>
  );
}

const PATTERNS = { refuse: [20, 40, 20], win: [30, 60, 30, 60, 80] };

/** A pattern by its name, or one pulse of so many milliseconds. */
export function buzz(kind: keyof typeof PATTERNS | number): void {
  if (settings.vibration.peek()) vibrate(typeof kind === 'number' ? kind : PATTERNS[kind]);
}
