import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { bootText } from './locales/text.ts';
import { startServiceWorker } from './platform/update.ts';
import { OfferLoaders } from './play/screen/parts.ts';
import { SCREENS, type Screen, type ScreenProps } from './screens.ts';
import { Notices } from './ui/notices.tsx';
import { Problem } from './ui/problem.tsx';
import { dialogs, goHome, route } from './ui/router.ts';
import { useLoaded } from './ui/use-loaded.ts';

/** Lets the first screen have the network to itself before the whole app is fetched for offline use. */
const PRECACHE_DELAY_MS = 1500;

const OFFERS = [() => import('./modes/challenge/offer.tsx')];

export function App(): JSX.Element {
  useEffect(() => void setTimeout(startServiceWorker, PRECACHE_DELAY_MS), []);
  return (
    <OfferLoaders.Provider value={OFFERS}>
      <Guarded key={route.value.address} route={route.value} />
      <Waiting key={`waiting ${route.value.address}`} />
      <UncoveredNotices />
    </OfferLoaders.Provider>
  );
}

function UncoveredNotices(): JSX.Element | null {
  return dialogs.value.length === 0 ? <Notices /> : null;
}

/** The style sheet shows this only when the screen before it has been empty for a while. */
function Waiting(): JSX.Element {
  const { common, problem } = bootText();
  return (
    <div class="waiting">
      <p>{common.loading}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {problem.retry}
      </button>
      {route.value.path.length > 0 && (
        <button type="button" class="button" onClick={goHome}>
          {common.home}
        </button>
      )}
    </div>
  );
}

function Guarded(props: ScreenProps): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const { problem } = bootText();
  if (error) return <Problem message={problem.crashed} retry={() => location.reload()} />;
  const load = SCREENS.get(props.route.path[0] ?? '');
  return load ? <Loaded load={load} {...props} /> : <Problem message={problem.unknownRoute} />;
}

function Loaded({ load, route }: ScreenProps & { load: () => Promise<Screen> }): JSX.Element | null {
  const loaded = useLoaded(async () => ({ Screen: await load() }));
  return loaded ? <loaded.Screen route={route} /> : null;
}
