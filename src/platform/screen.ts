import { type ReadonlySignal, signal } from '@preact/signals';

const visible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  visible.value = !document.hidden;
});

export const pageVisible: ReadonlySignal<boolean> = visible;

/** Keeps the screen on, where the browser can, until the returned function is called or the page is hidden. */
export function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  return () => void lock?.then((held) => held?.release());
}

/** Desktop browsers have the function, but nothing to shake. */
export const canVibrate: boolean = 'vibrate' in navigator && navigator.maxTouchPoints > 0;

export function vibrate(pattern: number | number[]): void {
  // Before the first finished tap, the browser refuses and complains.
  if (canVibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
