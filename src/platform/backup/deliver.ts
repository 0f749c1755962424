/** 'needs-tap': the share sheet opens only just after a tap, and writing the file took longer. */
export type Delivery = 'delivered' | 'cancelled' | 'needs-tap';

/** Safari may still be asking whether to allow the download. */
const DOWNLOAD_LIFE_MS = 120_000;

/** Hands a file to the player: as a download or, in an installed iOS app, which has none, by the share sheet. */
export async function deliver(file: File): Promise<Delivery> {
  const share = { files: [file] };
  if ((navigator as { standalone?: boolean }).standalone && navigator.canShare?.(share)) {
    try {
      await navigator.share(share);
      return 'delivered';
    } catch (error) {
      const { name } = error as DOMException;
      if (name === 'AbortError') return 'cancelled';
      if (name === 'NotAllowedError') return 'needs-tap';
      throw error;
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  return 'delivered';
}
