import { type ReadonlySignal, signal } from '@preact/signals';

/** Looked at often, since a timer set for midnight would be wrong after a sleep, or once the clock has been set. */
const CHECK_MS = 5000;

const read = (): number => new Date().setMinutes(0, 0, 0);
const current = signal(read());
const check = (): void => {
  current.value = read();
};
setInterval(check, CHECK_MS);
document.addEventListener('visibilitychange', check);

/** Changes with the hour on the player's clock. Whatever shows a date or a streak reads it, to follow them. */
export const hour: ReadonlySignal<number> = current;
