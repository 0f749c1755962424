import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cues } from '../cues.ts';

export function useCues<Cue>(cues: Cues<Cue>, listener: (cue: Cue) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => cues.listen((cue) => latest.current(cue)), [cues]);
}
