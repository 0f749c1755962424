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
  const urls = packs.get(pack) ?? signal<Partial<Record<string, string>>>({});
  if (!packs.has(pack)) {
    packs.set(pack, urls);
    keepTrying(async () => (urls.value = await unpack(pack)));
  }
  return urls.value[name];
}

export function iconUrl(name: IconName): string | undefined {
  const [pack] =
    Object.entries<readonly string[]>(ICON_PACKS).find(([, names]) => names.includes(name)) ?? [];
  return pack && artUrl(pack, name);
}

async function unpack(pack: string): Promise<Record<string, string>> {
  const drawings: Record<string, string> = await (await fetchArt(packPath(pack))).json();
  return Object.fromEntries(Object.entries(drawings).map(([name, svg]) => [name, svgUrl(svg)]));
}

export function fetchArt(path: string): Promise<Response> {
  return fetch(path, { signal: timeoutSignal(PATIENCE_MS) });
}

export function svgUrl(svg: BlobPart): string {
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
}

export function keepTrying(load: () => Promise<unknown>): void {
  load().catch(() => setTimeout(keepTrying, RETRY_MS, load));
}
