import { render } from 'preact';
import './ui/styles/index.css';
import { loadSettings } from './game/settings.ts';
import { startAudio } from './platform/audio/index.ts';
import { watchInstall } from './platform/install.ts';
import { App } from './ui/app.tsx';
import { followSettings } from './ui/follow-settings.ts';
import { startRouter } from './ui/router.ts';
import { hearSecondFinger } from './ui/second-finger.ts';

async function start(root: HTMLElement): Promise<void> {
  watchInstall();
  startAudio();
  startRouter();
  hearSecondFinger();
  await loadSettings();
  await followSettings();
  render(<App />, root);
}

void start(document.getElementById('app') ?? document.body);
