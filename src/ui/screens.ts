import type { ComponentType } from 'preact';
import type { Route } from './route.ts';
import { Classic } from './screens/classic.tsx';
import { Home } from './screens/home.tsx';

export interface ScreenProps {
  route: Route;
}

export type Screen = ComponentType<ScreenProps>;

/** By the first part of the path. Home and Classic come with the app, in one file; the rest load when first wanted. */
export const SCREENS = new Map<string, () => Promise<Screen>>([
  ['', async () => Home],
  ['classic', async () => Classic],
  ['animals', async () => (await import('./screens/animals.tsx')).Animals],
  ['arcade', async () => (await import('./screens/arcade.tsx')).Arcade],
  ['journey', async () => (await import('./screens/journey.tsx')).Journey],
  ['daily', async () => (await import('./screens/daily.tsx')).Daily],
  ['free', async () => (await import('./screens/free.tsx')).Free],
  ['slide', async () => (await import('./screens/slide.tsx')).Slide],
  ['duel', async () => (await import('./screens/duel.tsx')).Duel],
  ['challenge', async () => (await import('./screens/challenge.tsx')).Challenge],
  ['scores', async () => (await import('./screens/scores.tsx')).Scores],
  ['settings', async () => (await import('./screens/settings.tsx')).Settings],
  ['help', async () => (await import('./screens/help.tsx')).Help],
  ['about', async () => (await import('./screens/about.tsx')).About],
  ['install', async () => (await import('./screens/install.tsx')).Install],
]);
