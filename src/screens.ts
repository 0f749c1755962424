import type { ComponentType } from 'preact';
import { withRestText } from './locales/text.ts';
import { Classic } from './modes/classic/screen.tsx';
import { Home } from './pages/home/home.tsx';
import type { Route } from './ui/route.ts';

export interface ScreenProps {
  route: Route;
}

export type Screen = ComponentType<ScreenProps>;

/** By the first part of the path. Home and Classic come with the app, in one file; the rest load when first wanted. */
export const SCREENS = new Map<string, () => Promise<Screen>>([
  ['', async () => Home],
  ['classic', async () => Classic],
  ['animals', async () => (await withRestText(import('./modes/animals/screen.tsx'))).Animals],
  ['arcade', async () => (await withRestText(import('./modes/arcade/screen.tsx'))).Arcade],
  ['journey', async () => (await withRestText(import('./modes/journey/screen.tsx'))).Journey],
  ['daily', async () => (await withRestText(import('./modes/daily/screen.tsx'))).Daily],
  ['free', async () => (await withRestText(import('./modes/free/screen.tsx'))).Free],
  ['slide', async () => (await withRestText(import('./modes/slide/screen.tsx'))).Slide],
  ['duel', async () => (await withRestText(import('./modes/duel/screen.tsx'))).Duel],
  ['challenge', async () => (await withRestText(import('./modes/challenge/screen.tsx'))).Challenge],
  ['scores', async () => (await withRestText(import('./pages/scores/scores.tsx'))).Scores],
  ['settings', async () => (await withRestText(import('./pages/settings/settings.tsx'))).Settings],
  ['help', async () => (await withRestText(import('./pages/help/help.tsx'))).Help],
  ['about', async () => (await withRestText(import('./pages/about/about.tsx'))).About],
  ['install', async () => (await withRestText(import('./pages/install/install.tsx'))).Install],
]);
