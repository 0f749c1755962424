import type { JSX } from 'preact';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { restText } from '../../locales/text.ts';
import { Problem } from '../../ui/problem.tsx';
import { Album } from './album.tsx';
import { LEVELS } from './levels.ts';
import { JourneyMap } from './map.tsx';
import { journeyLevel } from './mode.ts';
import { partsOf } from './parts.tsx';
import { LEVEL_COUNT, type Progress, toLevelNumber } from './progress.ts';
import { STOPS } from './stops/list.ts';
import { StopScreen } from './stops/screen.tsx';

interface Props {
  /** What follows `#/journey/`: a level's number, a side stop's id, `album`, or nothing for the map. */
  name: string | undefined;
  progress: Progress;
}

export function Routed({ name, progress }: Props): JSX.Element {
  if (name === undefined) return <JourneyMap progress={progress} />;
  if (name === 'album') return <Album progress={progress} />;
  const { closed, map } = restText().journey;
  const { current, furthest } = progress;
  const onward = { label: map.play(current), address: `/journey/${current}` };

  const stop = STOPS.find(({ id }) => id === name);
  if (stop) {
    if (stop.after <= furthest) return <StopScreen stop={stop} />;
    return <Problem title={closed.stopTitle} message={closed.stop(stop.after)} onward={onward} />;
  }

  const number = toLevelNumber(name);
  if (!number)
    return <Problem title={closed.missingTitle} message={closed.missing(LEVEL_COUNT)} onward={onward} />;
  if (number > current)
    return <Problem title={closed.lockedTitle(number)} message={closed.locked(current)} onward={onward} />;
  const level = LEVELS[number - 1];
  return <LinkScreen mode={journeyLevel(level)} parts={partsOf(level)} />;
}
