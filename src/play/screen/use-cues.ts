import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../../ui/use-latest.ts';
import type { Cues } from '../cues.ts';

export function useCues<Cue>(cues: Cues<Cue>, listener: (cue: Cue) => void): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => cues.listen(latest), [cues]);
}
