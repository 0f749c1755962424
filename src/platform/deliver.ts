import { isWeChat } from './browser.ts';

/**
 * All that a page can know. 'offered': a download was asked for, and the browser never says how that went.
 * 'needs-tap': the share sheet opens only just after a tap, and writing the file took longer.
 */
export type Delivery = 'offered' | 'shared' | 'cancelled' | 'needs-tap' | 'no-downloads';

/** Safari may still be asking whether to allow the download. */
const DOWNLOAD_LIFE_MS = 120_000;

export function canShare(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

export async function shareFile(file: File): Promise<Delivery> {
  try {
    await navigator.share({ files: [file] });
    return 'shared';
  } catch (error) {
    const { name } = error as DOMException;
    if (name === 'AbortError') return 'cancelled';
    if (name === 'NotAllowedError') return 'needs-tap';
    throw error;
  }
}

/** Hands a file to the player: as a download or, where there are none, by the share sheet. */
export async function deliver(file: File): Promise<Delivery> {
  const inWeChat = isWeChat(navigator);
  const installedOnIos = (navigator as { standalone?: boolean }).standalone;
  if ((inWeChat || installedOnIos) && canShare(file)) return shareFile(file);
  if (inWeChat) return 'no-downloads';
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  return 'offered';
}
