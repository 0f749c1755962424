import { signal } from '@preact/signals';

export interface Trouble {
  cause: 'refused' | 'full' | 'newer' | 'damaged';
  what: 'game' | 'result' | 'settings' | 'media' | 'works' | 'everything';
}

/** What is not being saved, and why. It keeps its identity for as long as the same trouble repeats. */
export const trouble = signal<Trouble | undefined>(undefined);

export function reportTrouble(cause: Trouble['cause'], what: Trouble['what']): void {
  const current = trouble.peek();
  if (current?.cause !== cause || current.what !== what) trouble.value = { cause, what };
}

/** A write that succeeds ends a refusal or a lack of room, but says nothing of damaged or newer data. */
export function reportSaved(what: Trouble['what']): void {
  const current = trouble.peek();
  if (current?.cause !== 'refused' && current?.cause !== 'full') return;
  if (current.what === what || current.what === 'everything') trouble.value = undefined;
}
