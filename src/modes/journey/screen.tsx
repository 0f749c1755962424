import type { JSX } from 'preact';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { restText } from '../../locales/text.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Problem } from '../../ui/problem.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { LEVELS } from './levels.ts';
import { JourneyMap } from './map.tsx';
import { journeyLevel } from './mode.ts';
import { partsOf } from './parts.tsx';
import { LEVEL_COUNT, readProgress, toLevelNumber } from './progress.ts';

/** `#/journey` is the map, and `#/journey/N` the board of level N. */
export function Screen({ route }: ScreenProps): JSX.Element | null {
  const { closed, map } = restText().journey;
  const progress = useLoaded(readProgress);
  if (!progress) return null;
  if (route.path.length === 1) return <JourneyMap progress={progress} />;

  const { current } = progress;
  const number = toLevelNumber(route.path[1]);
  if (!number || number > current) {
    return (
      <Problem
        title={number ? closed.lockedTitle(number) : closed.missingTitle}
        message={number ? closed.locked(current) : closed.missing(LEVEL_COUNT)}
        onward={{ label: map.play(current), address: `/journey/${current}` }}
      />
    );
  }
  const level = LEVELS[number - 1];
  return <LinkScreen mode={journeyLevel(level)} parts={partsOf(level)} />;
}
