import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stepFrom } from '../../link/board/keys.ts';
import type { GameView } from '../../link/screen/view.ts';
import { dialogs } from '../../ui/router.ts';
import type { Side } from './terms.ts';

/** Up, left, down, right and pick, by their places on the keyboard. The arrows stay with whichever board has the focus. */
const KEYS: Record<Side, readonly string[]> = {
  fox: ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyF'],
  panda: ['KeyI', 'KeyJ', 'KeyK', 'KeyL', 'KeyH'],
};
const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
] as const;
/** A key pressed this soon after the race stopped was meant for a tile. */
const OVERRUN_MS = 800;

/** There is one focus for two players, so each has keys that need none. Says whether they have been used. */
export function useOwnKeys(side: Side, view: GameView, onReady: () => void): boolean {
  const [used, setUsed] = useState(false);
  const stoppedAt = useRef(-OVERRUN_MS);
  useSignalEffect(() => (view.game.inPlay ? () => (stoppedAt.current = performance.now()) : undefined));
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const index = KEYS[side].indexOf(event.code);
      const layout = view.layout.peek();
      if (index < 0 || !layout || event.ctrlKey || event.metaKey || event.altKey || dialogs.value.length > 0)
        return;
      event.preventDefault();
      setUsed(true);
      if (index < STEPS.length) view.cursor.value = stepFrom(layout, view.cursor.peek(), STEPS[index]);
      else if (event.repeat) return;
      else if (view.game.inPlay) view.game.tap(view.cursor.peek());
      else if (performance.now() - stoppedAt.current > OVERRUN_MS) onReady();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [side, view, onReady]);
  return used;
}
