import type { JSX } from 'preact';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { withRestText } from '../../locales/text.ts';
import { useLoaded } from '../../ui/hooks.ts';
import type { ScreenProps } from '../../ui/route.ts';
import { LESSON_LEVELS } from './lessons.ts';
import { journeyLevel } from './mode.ts';
import { partsOf } from './parts.tsx';
import { type Progress, readProgress } from './progress.ts';

/** A lesson opens at once. All else waits for the levels, the map and the rest of the strings. */
export function Screen({ route }: ScreenProps): JSX.Element | null {
  const progress = useLoaded(readProgress);
  if (!progress) return null;
  const lesson = LESSON_LEVELS.find(
    ({ number }) => `${number}` === route.path[1] && number <= progress.current,
  );
  if (lesson) return <LinkScreen mode={journeyLevel(lesson)} parts={partsOf(lesson)} />;
  return <Beyond name={route.path[1]} progress={progress} />;
}

function Beyond(props: { name: string | undefined; progress: Progress }): JSX.Element | null {
  const loaded = useLoaded(() => withRestText(import('./routes.tsx')));
  return loaded ? <loaded.Routed {...props} /> : null;
}
