import { signal } from '@preact/signals';

/** Done, the browser's own prompt, or else whose steps to show. */
export type InstallWay = 'installed' | 'prompt' | 'ios' | 'wechat' | 'insecure' | 'android' | 'desktop';

export interface Browser {
  userAgent: string;
  touchPoints: number;
  secure: boolean;
  installed: boolean;
  canPrompt: boolean;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
  userChoice: Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

const INSTALLED_KEY = 'lianlian-installed';

export const installWay = signal<InstallWay>('desktop');

let offer: InstallPrompt | undefined;
let installedFromTab = false;

export function detectInstallWay({
  userAgent,
  touchPoints,
  secure,
  installed,
  canPrompt,
}: Browser): InstallWay {
  if (installed) return 'installed';
  if (canPrompt) return 'prompt';
  // Before WeChat, whose "open in browser" would only lead to a second refusal.
  if (!secure) return 'insecure';
  if (isWeChat(userAgent)) return 'wechat';
  // An iPad calls itself a Mac, and a large Android tablet plain Linux; touch gives them away.
  if (/iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && touchPoints > 1)) return 'ios';
  if (/Android|Harmony/.test(userAgent) || (/Linux/.test(userAgent) && touchPoints > 1)) return 'android';
  return 'desktop';
}

export function isWeChat(userAgent: string): boolean {
  return /MicroMessenger/i.test(userAgent);
}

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

function refresh(): void {
  const standalone =
    matchMedia('(display-mode: standalone)').matches || (navigator as { standalone?: boolean }).standalone;
  installWay.value = detectInstallWay({
    userAgent: navigator.userAgent,
    touchPoints: navigator.maxTouchPoints,
    secure: isSecureContext,
    installed: standalone || installedFromTab,
    canPrompt: offer !== undefined,
  });
}
