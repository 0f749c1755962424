import { vibrate } from '../../platform/screen.ts';
import { settings } from '../../platform/settings.ts';

const PATTERNS = { tick: 10, refuse: [20, 40, 20], win: [30, 60, 30, 60, 80] };

export function buzz(kind: keyof typeof PATTERNS): void {
  if (settings.vibration.peek()) vibrate(PATTERNS[kind]);
}
