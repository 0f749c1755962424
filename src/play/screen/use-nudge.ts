import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { ease } from '../../platform/settings.ts';
import { useLatest } from '../../ui/hooks.ts';
import type { Clock } from '../clock.ts';

const LONG_PAUSE_MS = 10_000;
const AWAY = ['paused', 'covered', 'over', 'closed'] as const;

/** Calls `nudge` once the board has been in sight and unchanged for long. Taps that lead nowhere do not put it off. */
export function useNudge(clock: Clock, board: ReadonlySignal<unknown>, nudge: () => void): void {
  const latest = useLatest(nudge);
  useEffect(() => {
    const watching = computed(() => ease.nudge.value && !AWAY.some((hold) => clock.isHeld(hold)));
    return effect(() => {
      if (!watching.value || !board.value) return;
      const timer = setTimeout(latest, LONG_PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }, [clock, board]);
}
