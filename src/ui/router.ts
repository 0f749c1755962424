import { signal } from '@preact/signals';
import { lastOf } from '../lib/last.ts';
import { parseRoute } from './route.ts';

/** What each history entry remembers. Depths count entries from the app's first. */
interface Entry {
  depth: number;
  /** The depth of the screen that led here, and of Home, where they are behind this entry. */
  parent?: number;
  home?: number;
  /** The address of the screen that led here. */
  from?: string;
  /**
   * Counts the further entries for the same screen, one for each dialog, which Back consumes in place of leaving it.
   * The first release's `true` counts as 1.
   */
  guard?: number;
  memories?: Memory[];
}

/** How a screen was left, so that Back and a reload find it so. */
type Memory = Record<string, unknown>;

export const route = signal(parseRoute(location.hash));

/** How to close each open dialog, the topmost last. */
export const dialogs = signal<readonly (() => void)[]>([]);

let entry: Entry = { depth: 0 };
/** By depth, for this screen and those behind it. */
let memories: Memory[] = [];
/**
 * Whether there has been a gesture since the page opened or last went back. An entry pushed without one makes
 * Chromium's Back skip all of the app's entries, which on Android closes it.
 */
let mayPush = false;

export function startRouter(): void {
  entry = history.state ?? entry;
  memories = entry.memories ?? [];
  keepMemories();
  addEventListener('popstate', arrive);
  for (const type of ['pointerup', 'click', 'keydown']) addEventListener(type, noteGesture, true);
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#/"]') : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = link.getAttribute('href')?.slice(1) ?? '/';
    if (link.hasAttribute('data-replace')) replace(address);
    else navigate(address);
  });
}

export function navigate(address: string): void {
  // An open dialog keeps its guard, since Back may return to it with no gesture to push another.
  const spare = entry.guard && dialogs.value.length === 0;
  const parent = spare ? entry.depth - 1 : entry.depth;
  const home = route.value.path.length === 0 ? screenDepth() : entry.home;
  const from = route.value.address;
  memories.length = screenDepth() + 1;
  write(spare ? 'replaceState' : 'pushState', { depth: parent + 1, parent, home, from }, address);
}

/** Goes to a screen that takes the place of this one, so that Back does not return here. */
export function replace(address: string, choice?: string): void {
  if (!entry.guard) {
    if (address !== route.peek().address) memories.length = entry.depth;
    write('replaceState', entry, address, choice);
    return;
  }
  // The screen's own entry lies under the guard, and is the one to rewrite.
  afterArrival = () => replace(address, choice);
  travel(screenDepth());
}

/** Returns to the screen that led here, or to `fallback` where the app was opened on this one. */
export function goBack(fallback = '/'): void {
  if (entry.parent === undefined) replace(fallback);
  else travel(entry.parent);
}

/** Leaves for the screen above this one, such as a level's map, without putting it in the history twice. */
export function goUp(address: string): void {
  if (entry.from === address) goBack(address);
  else replace(address);
}

export function goHome(): void {
  if (entry.home === undefined) replace('/');
  else travel(entry.home);
}

/**
 * Lets Back close a dialog, until the returned function is called.
 * The guard entry stays for the next dialog: taking it away would race with whatever the player does next.
 */
export function trapBack(close: () => void): () => void {
  dialogs.value = [...dialogs.peek(), close];
  guard();
  return () => {
    dialogs.value = dialogs.peek().filter((other) => other !== close);
  };
}

/** The memory of the screen on show. It holds plain data, and lasts for as long as Back can return there. */
export function screenMemory(): Memory {
  memories[screenDepth()] ??= {};
  return memories[screenDepth()];
}

/** Lets the memories outlast a reload. Safari limits how often this may be done. */
export function keepMemories(): void {
  history.replaceState({ ...entry, memories }, '');
}

let travelling = false;
let afterArrival: (() => void) | undefined;

function travel(depth: number): void {
  // A double tap on Back must not go twice as far.
  if (travelling) return;
  travelling = true;
  history.go(depth - entry.depth);
}

function screenDepth(): number {
  return entry.depth - (entry.guard ?? 0);
}

function guard(): void {
  if (!mayPush || travelling) return;
  for (let count = entry.guard ?? 0; count < dialogs.peek().length; count++)
    write('pushState', { ...entry, depth: entry.depth + 1, guard: count + 1 }, route.peek().address);
}

function noteGesture(event: Partial<KeyboardEvent>): void {
  // Browsers count neither Escape nor their own shortcuts, such as Alt+Left.
  if (event.key === 'Escape' || event.altKey || event.ctrlKey || event.metaKey) return;
  mayPush = true;
  guard();
}

function write(method: 'pushState' | 'replaceState', next: Entry, address: string, choice?: string): void {
  entry = next;
  history[method]({ ...entry, memories }, '', `#${address}`);
  follow(choice);
}

function follow(choice?: string): void {
  const next = parseRoute(location.hash);
  if (next.address !== route.peek().address) route.value = { ...next, choice };
}

function arrive(): void {
  const left = entry;
  const [asked, then] = [travelling, afterArrival];
  travelling = mayPush = false;
  afterArrival = undefined;
  // An entry with no state was made outside the app, by a link or the address bar.
  entry = history.state ?? { depth: left.depth + 1 };
  if (!history.state) memories.length = entry.depth;
  keepMemories();
  if (then) then();
  else if (asked || !left.guard || entry.depth !== left.depth - 1) follow();
  else if (dialogs.value.length === 0) history.back();
  else lastOf(dialogs.value)?.();
}
