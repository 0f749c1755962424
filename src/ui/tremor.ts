import { ease } from '../platform/settings.ts';

const TREMOR_MS = 300;

/** Tells whether a touch, at an event's time, only repeats the one before it, for a player who wants those ignored. */
export function watchForTremor(): (touched: unknown, time: number) => boolean {
  let last: { touched: unknown; time: number } | undefined;
  return (touched, time) => {
    const repeats = last !== undefined && last.touched === touched && time - last.time <= TREMOR_MS;
    last = { touched, time };
    return repeats && ease.steadyTouch.peek();
  };
}
