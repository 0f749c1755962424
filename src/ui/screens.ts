import type { ComponentType } from 'preact';
import { withRestText } from '../locales/text.ts';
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
  ['animals', async () => (await withRestText(import('./screens/animals.tsx'))).Animals],
  ['arcade', async () => (await withRestText(import('./screens/arcade.tsx'))).Arcade],
  ['journey', async () => (await withRestText(import('./screens/journey.tsx'))).Journey],
  ['daily', async () => (await withRestText(import('./screens/daily.tsx'))).Daily],
  ['free', async () => (await withRestText(import('./screens/free.tsx'))).Free],
  ['slide', async () => (await withRestText(import('./screens/slide.tsx'))).Slide],
  ['duel', async () => (await withRestText(import('./screens/duel.tsx'))).Duel],
  ['challenge', async () => (await withRestText(import('./screens/challenge.tsx'))).Challenge],
  ['scores', async () => (await withRestText(import('./screens/scores.tsx'))).Scores],
  ['settings', async () => (await withRestText(import('./screens/settings.tsx'))).Settings],
  ['help', async () => (await withRestText(import('./screens/help.tsx'))).Help],
  ['about', async () => (await withRestText(import('./screens/about.tsx'))).About],
  ['install', async () => (await withRestText(import('./screens/install.tsx'))).Install],
]);
