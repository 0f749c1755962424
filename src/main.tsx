import { render } from 'preact';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/surfaces.css';
import './ui/styles/high-contrast.css';
import { App } from './app.tsx';
import { followSettings } from './follow-settings.ts';
// Bundled with the app, so that the first board is no second download.
import { prepare } from './modes/classic/screen.tsx';
import { startAudio } from './platform/audio/index.ts';
import { isStandalone, watchInstall } from './platform/install.ts';
import { keepOfflineCopy } from './platform/offline.ts';
import { loadPlayers, sweepIfDue } from './platform/players/current.ts';
import { followOtherTabs } from './platform/players/other-tabs.ts';
import { watchForUpdates } from './platform/update.ts';
import { recoverMissingCode } from './ui/recovery.tsx';
import { replace, route, startRouter } from './ui/router.ts';
import { handleSecondFinger } from './ui/second-finger.ts';
import { absorbSecondTaps } from './ui/second-tap.ts';

async function start(root: HTMLElement): Promise<void> {
  watchInstall();
  startAudio();
  startRouter();
  // iOS installs the address on show, which is the page that tells how to install.
  if (isStandalone() && route.value.path[0] === 'install') replace('/');
  keepOfflineCopy();
  watchForUpdates();
  recoverMissingCode();
  handleSecondFinger();
  absorbSecondTaps();
  followOtherTabs();
  await loadPlayers();
  sweepIfDue().catch(console.warn);
  if (route.value.path[0] === 'classic') prepare();
  await followSettings();
  // too-old.js has hidden the app, whose dialogs would still take the focus from its message.
  if (root.style.display === 'none') return;
  root.replaceChildren();
  render(<App />, root);
}

/** With no strings to render, the page's own words have to do. */
function showStartFailure(error: unknown): void {
  console.error(error);
  for (const words of document.querySelectorAll<HTMLElement>('.waiting p')) words.hidden = !words.hidden;
}

start(document.getElementById('app') ?? document.body).catch(showStartFailure);
