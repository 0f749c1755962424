import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { keepAwake, pageVisible } from '../../platform/screen.ts';
import { dialogs, screenMemory } from '../../ui/router.ts';
import type { Clock } from '../clock.ts';

/** Stops the clock while the board is covered or out of sight, and keeps the screen awake while it is not. */
export function useAutoPause(clock: Clock, countsDown: boolean): void {
  useLayoutEffect(() => {
    const stopWatching = effect(() => {
      // A countdown must not start again before the player is ready for it.
      if (!pageVisible.value && countsDown && clock.running.peek()) clock.hold('paused');
      if (pageVisible.value && dialogs.value.length === 0) clock.release('covered');
      else clock.hold('covered');
    });
    const stopWaking = effect(() => (clock.running.value ? keepAwake() : undefined));
    return () => {
      stopWatching();
      stopWaking();
    };
  }, [clock, countsDown]);

  // Help and Settings are reached from Pause, and Back returns there. A new game on the same screen starts unpaused.
  useLayoutEffect(() => {
    const memory = screenMemory();
    if (memory.paused && !clock.isHeld('over')) clock.hold('paused');
    memory.paused = false;
    return () => {
      memory.paused = clock.isHeld('paused') && memory !== screenMemory();
    };
  }, [clock]);
}
