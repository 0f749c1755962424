import { type Signal, signal } from '@preact/signals';
import { timeoutSignal } from '../lib/timeout.ts';
import { ICON_PACKS, type IconName, packPath } from './art-names.ts';

const RETRY_MS = 2000;
/** In a tunnel a request may never fail. */
const PATIENCE_MS = 20_000;

/** By pack, the address of each of its pictures. */
const packs = new Map<string, Signal<Partial<Record<string, string>>>>();

/** Undefined until its pack has come. Asking fetches the pack, and renders the component again when it is there. */
export function artUrl(pack: string, name: string): string | undefined {
  let urls = packs.get(pack);
  if (!urls) {
    urls = signal({});
    packs.set(pack, urls);
    void unpack(pack, urls);
  }
  return urls.value[name];
}

export function iconUrl(name: IconName): string | undefined {
  const [pack] =
    Object.entries<readonly string[]>(ICON_PACKS).find(([, names]) => names.includes(name)) ?? [];
  return pack && artUrl(pack, name);
}

async function unpack(pack: string, urls: Signal<Partial<Record<string, string>>>): Promise<void> {
  try {
    const drawings: Record<string, string> = await (
      await fetch(packPath(pack), { signal: timeoutSignal(PATIENCE_MS) })
    ).json();
    urls.value = Object.fromEntries(
      Object.entries(drawings).map(([name, svg]) => [
        name,
        URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })),
      ]),
    );
  } catch {
    setTimeout(unpack, RETRY_MS, pack, urls);
  }
}
