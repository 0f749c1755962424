import { useEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../../../lib/random.ts';
import { watchWork } from '../../../platform/storage/held-works.ts';
import { ownDatabase } from '../../../platform/storage/own.ts';
import { useLoaded } from '../../../ui/hooks.ts';
import { keepMemories, screenMemory } from '../../../ui/router.ts';
import { readItem, saveItem } from './store.ts';
import type { Work } from './work.ts';

export interface Editing<Kind extends Work> {
  id: string;
  work: Kind;
  /** Saves at once. */
  edit(changes: Partial<Kind>): void;
}

/**
 * The work `asked` for, or else a new one, which Back and a reload find again. Nothing is stored until it is edited.
 * Null where the id is that of another kind of work.
 */
export function useWork<Kind extends Work>(
  asked: string | undefined,
  blank: Kind,
  makeId = newId,
): Editing<Kind> | null | undefined {
  const [id] = useState(() => asked ?? rememberedId(makeId));
  const loaded = useLoaded(async () => (await readItem(id)) ?? blank);
  const [edited, setEdited] = useState<Kind>();
  // Two edits may come before the next render.
  const latest = useRef<Kind>(undefined);
  useEditsElsewhere(id, async () => {
    const before = latest.current;
    const stored = await readItem(id);
    if (stored?.kind !== blank.kind || latest.current !== before) return;
    latest.current = stored as Kind;
    setEdited(latest.current);
  });
  if (!loaded) return undefined;
  if (loaded.kind !== blank.kind) return null;
  const work = edited ?? (loaded as Kind);
  return {
    id,
    work,
    edit(changes): void {
      latest.current = { ...(latest.current ?? work), ...changes };
      setEdited(latest.current);
      void saveItem(id, latest.current);
    },
  };
}

/** A page that writes a work whole must take up another tab's edits, or its next write would undo them. */
export function useEditsElsewhere(id: string, takeUp: () => void): void {
  useEffect(() => watchWork(ownDatabase(), id, takeUp), [id]);
}

function rememberedId(makeId: () => string): string {
  const memory = screenMemory();
  memory.work ??= makeId();
  keepMemories();
  return String(memory.work);
}
