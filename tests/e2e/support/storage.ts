import { expect, type Page } from '@playwright/test';
import { parseEvents } from '../../../src/slide/events.ts';
import { answer, board, button, playPairs, readBoard } from './link.ts';

/** The records of a store, read behind the app's back. */
export function stored(page: Page, store: string) {
  return page.evaluate(
    (name) =>
      new Promise<Record<string, unknown>[]>((resolve, reject) => {
        const opening = indexedDB.open('lianlian');
        // Looking must not create the database.
        opening.onupgradeneeded = () => opening.transaction.abort();
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    store,
  );
}

export function plant(page: Page, store: string, key: string, value: unknown) {
  return page.evaluate(
    (record) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('lianlian');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(record.store, 'readwrite');
          transaction.objectStore(record.store).put(record.value, record.key);
          transaction.oncomplete = () => resolve(true);
          opening.result.close();
        };
      }),
    { store, key, value },
  );
}

export async function savedIn(page: Page, slot: string) {
  return (await stored(page, 'saves')).find((save) => save.slot === slot);
}

export async function eventsSaved(page: Page, slot: string): Promise<number | undefined> {
  const events = (await savedIn(page, slot))?.game.events;
  return (typeof events === 'string' ? parseEvents(events) : events)?.length;
}

/** Waits until the slot's save has this many events. */
export async function expectSaved(page: Page, slot: string, events: number) {
  await expect.poll(() => eventsSaved(page, slot)).toBe(events);
}

/** A page of the app's origin in which the app does not run. */
export async function openBystander(page: Page) {
  const other = await page.context().newPage();
  await other.goto('./notices.txt');
  return other;
}

/** Reloads a board that must come back as it was, and resumes it if it opens paused. */
export async function expectSameAfterReload(page: Page) {
  const before = await readBoard(page);
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-board', before);
  await resume(page);
}

export async function resume(page: Page) {
  if (await button(page, 'Resume').isVisible()) await button(page, 'Resume').tap();
}

export async function giveUp(page: Page) {
  await button(page, 'Pause').tap();
  await answer(page, 'Give up');
  await answer(page, 'Yes');
}

/** Ends a Classic run with a score, and stops at the name prompt. */
export async function finishRun(page: Page) {
  await playPairs(page, 1);
  await giveUp(page);
  await page.getByLabel('Your name').waitFor();
}
