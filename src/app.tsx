import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { bootText, withRestText } from './locales/text.ts';
import { MODES, type Mode } from './modes/index.ts';
import { Home } from './pages/home/home.tsx';
import { OfferLoaders } from './play/screen/parts.ts';
import { useLoaded } from './ui/hooks.ts';
import { Notices, noticeHosts } from './ui/notices.tsx';
import { Problem } from './ui/problem.tsx';
import { Failed, Waiting } from './ui/recovery.tsx';
import type { ScreenProps } from './ui/route.ts';
import { dialogs, route } from './ui/router.ts';

type Destination = { id: string } & Pick<Mode, 'screen' | 'bundled'>;

const OFFERS = MODES.flatMap(({ offer }) => offer ?? []);

/** With the modes, these are the screens. Each is found by the first word of the path, and loads when first wanted. */
const PAGES: readonly Destination[] = [
  { id: '', screen: async () => ({ Screen: Home }), bundled: true },
  { id: 'scores', screen: () => import('./pages/scores/scores.tsx') },
  { id: 'players', screen: () => import('./pages/players/players.tsx') },
  { id: 'settings', screen: () => import('./pages/settings/settings.tsx') },
  { id: 'help', screen: () => import('./pages/help/help.tsx') },
  { id: 'about', screen: () => import('./pages/about/about.tsx') },
  { id: 'install', screen: () => import('./pages/install/install.tsx') },
];

export function App(): JSX.Element {
  return (
    <OfferLoaders.Provider value={OFFERS}>
      <Guarded key={route.value.address} route={route.value} />
      <Waiting key={`waiting ${route.value.address}`} />
      <UncoveredNotices />
    </OfferLoaders.Provider>
  );
}

function UncoveredNotices(): JSX.Element | null {
  return dialogs.value.length + noticeHosts.value === 0 ? <Notices /> : null;
}

function Guarded(props: ScreenProps): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const { problem } = bootText();
  if (error) return <Failed />;
  const destination = [...PAGES, ...MODES].find(({ id }) => id === (props.route.path[0] ?? ''));
  return destination ? <Loaded {...destination} {...props} /> : <Problem message={problem.unknownRoute} />;
}

function Loaded({ screen, bundled, route }: Destination & ScreenProps): JSX.Element | null {
  const loaded = useLoaded(() => (bundled ? screen() : withRestText(screen())));
  return loaded ? <loaded.Screen route={route} /> : null;
}
