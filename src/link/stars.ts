// What the second and third stars ask. Overtime earns neither.
import type { LinkGame } from './game.ts';

export function keepsUnaided({ help, overtime }: LinkGame): boolean {
  return !overtime.value && Object.values(help.value).every((uses) => uses === 0);
}

/** In whole seconds, as the player sees the time. */
export function keepsPace({ clock, overtime }: LinkGame, par: number): boolean {
  return !overtime.value && Math.floor(clock.ms / 1000) <= par;
}
