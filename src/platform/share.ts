export interface Shareable {
  text: string;
  url: string;
}

/** `unsent` leaves it to the player to copy the words by hand. */
export type Delivery = 'shared' | 'cancelled' | 'copied' | 'unsent';

/** Offers the share sheet, else fills the clipboard. Browsers allow both only straight after a tap. */
export async function share(message: Shareable): Promise<Delivery> {
  try {
    // Some apps keep only the text of what they are given, and some only the address.
    await navigator.share({ text: spellOut(message) });
    return 'shared';
  } catch (error) {
    // The second is a repeated tap, while the sheet is still open.
    const { name } = error as Error;
    if (name === 'AbortError' || name === 'InvalidStateError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(spellOut(message));
    return 'copied';
  } catch {
    return 'unsent';
  }
}

export function spellOut({ text, url }: Shareable): string {
  return `${text}\n${url}`;
}

/** The full address of a route, on whatever host and path the app is served from. */
export function linkTo(address: string): string {
  return `${location.origin}${location.pathname}#${address}`;
}
