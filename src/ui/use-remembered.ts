import { useLayoutEffect, useState } from 'preact/hooks';
import { keepMemories, screenMemory } from './router.ts';

/** A switch that stays on when the player goes on to another screen and comes back. `first` can only turn it on. */
export function useRemembered(key: string, first: boolean): [on: boolean, turnOn: () => void] {
  const [memory] = useState(screenMemory);
  const [on, setOn] = useState(first || memory[key] === true);
  useLayoutEffect(() => {
    memory[key] = on;
    keepMemories();
  }, [on]);
  return [on, () => setOn(true)];
}
