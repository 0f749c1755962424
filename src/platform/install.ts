import { signal } from '@preact/signals';

/** Done, the browser's own prompt, or else steps for the player to follow. */
type InstallWay = 'installed' | 'prompt' | 'steps';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
  userChoice: Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

const INSTALLED_KEY = 'lianlian-installed';

export const installWay = signal<InstallWay>('steps');

let offer: InstallPrompt | undefined;
let installedFromTab = false;

/** Call at start-up: the browser makes its offer once, and early. */
export function watchInstall(): void {
  try {
    installedFromTab = localStorage.getItem(INSTALLED_KEY) !== null;
  } catch {
    // Where storage is refused, Install is simply offered again.
  }
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPrompt;
    // An offer also tells that an app installed earlier has been removed.
    setInstalled(false);
  });
  addEventListener('appinstalled', () => setInstalled(true));
  refresh();
}

/** Call from a tap. If the player declines, `installWay` falls back to this browser's steps. */
export async function promptInstall(): Promise<void> {
  const prompt = offer;
  if (!prompt) return;
  // An offer can be shown only once.
  offer = undefined;
  try {
    await prompt.prompt();
    if ((await prompt.userChoice).outcome === 'accepted') installedFromTab = true;
  } catch {
    // The browser refused to ask; the steps remain.
  }
  refresh();
}

/** Remembered, because a later visit in a tab has no other way to know. */
function setInstalled(installed: boolean): void {
  installedFromTab = installed;
  refresh();
  try {
    if (installed) localStorage.setItem(INSTALLED_KEY, 'yes');
    else localStorage.removeItem(INSTALLED_KEY);
  } catch {
    // Known for this visit only.
  }
}

/** Whether this window is the installed app's, and no browser tab. */
export function isStandalone(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches ||
    Boolean((navigator as { standalone?: boolean }).standalone)
  );
}

function refresh(): void {
  installWay.value = isStandalone() || installedFromTab ? 'installed' : offer ? 'prompt' : 'steps';
}
