import type { Page } from '@playwright/test';
import { type Result, resultRecord } from '../../../src/platform/storage/records.ts';

/** Gives the player a past: wins left as a closing page would leave them, which the app then stores by itself. */
export async function giveResults(page: Page, results: Partial<Result>[]) {
  const blank = { outcome: 'won', ranked: true, score: 0, stage: 1, ms: 60_000, moves: 20, name: '' };
  const unaided = { hints: 0, shuffles: 0, undos: 0, stars: 0, date: 1e12, day: '2001-09-09' };
  const summary = { route: '/', mode: '', variant: '', stage: 1, left: 0, started: false, ended: true };
  const record = {
    format: 1,
    slot: 'past',
    version: 1,
    writer: 'test',
    revision: 1,
    savedAt: 0,
    runId: 'past',
  };
  const note = {
    format: 1,
    base: '',
    record: { ...record, summary, game: {} },
    results: results.map((result, index) =>
      resultRecord({ ...blank, ...unaided, id: `${result.mode}-${index}`, ...result } as Result),
    ),
  };
  await page.goto('./#/about');
  await page.evaluate((text) => localStorage.setItem('lianlian:note:past:test', text), JSON.stringify(note));
}

/** The first levels of the Journey, with three, two and one stars in turn. */
export function clearedLevels(count: number): Partial<Result>[] {
  return Array.from({ length: count }, (_, index) => ({
    mode: 'journey',
    variant: String(index + 1),
    stage: index + 1,
    stars: 3 - (index % 3),
    date: 1e12 + index,
  }));
}

/** Daily Link boards, each solved on its own day. */
export function solvedDays(...days: string[]): Partial<Result>[] {
  return days.map((day, index) => ({
    mode: 'daily',
    variant: day,
    day,
    date: Date.parse(`${day}T12:00Z`),
    ms: 70_000 + ((index * 37_000) % 90_000),
  }));
}
