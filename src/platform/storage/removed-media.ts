// What the player has deleted stays here for as long as the page lives, so that it can be put back.
import type { Media } from './media-records.ts';

/** By id. Blobs, because the browser may move those out of memory. */
export const removedMedia = new Map<string, { media: Media; file: Blob }>();
