import type { JSX } from 'preact';
import { artUrl } from './art.ts';
import type { Place } from './art-names.ts';

/** Fills its positioned parent, behind all else in it. Nothing waits for it. */
export function Backdrop({ place }: { place: Place }): JSX.Element {
  return <img class="backdrop" src={artUrl('backdrops', place)} alt="" draggable={false} />;
}
