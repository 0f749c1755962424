import type { JSX } from 'preact';
import { LEVELS } from '../../game/journey/levels.ts';
import { journeyLevel } from '../../game/journey/mode.ts';
import { LEVEL_COUNT, readProgress, toLevelNumber } from '../../game/journey/progress.ts';
import { restText } from '../../locales/text.ts';
import { lookOf } from '../journey/look.tsx';
import { JourneyMap } from '../journey/map.tsx';
import { LinkScreen } from '../link/screen.tsx';
import { Problem } from '../parts/problem.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { ScreenProps } from '../screens.ts';

/** `#/journey` is the map, and `#/journey/N` the board of level N. */
export function Journey({ route }: ScreenProps): JSX.Element | null {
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
  return <LinkScreen mode={journeyLevel(level)} look={lookOf(level)} />;
}
