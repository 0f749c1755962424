import { expose } from 'comlink';
import type { Search } from '../../engine/search.ts';
import { type Job, jobs } from './jobs.ts';
import { runInSlices } from './scheduler.ts';

const wanted = new Set<number>();

const thread = {
  async run(ticket: number, job: Job, question: unknown[]): Promise<unknown> {
    wanted.add(ticket);
    try {
      const work: unknown = await Reflect.apply(jobs[job], undefined, question);
      return isSearch(work) ? await runInSlices(work, () => wanted.has(ticket)) : work;
    } finally {
      wanted.delete(ticket);
    }
  },
  abandon(ticket: number): void {
    wanted.delete(ticket);
  },
  ping(): void {},
};

export type Thread = typeof thread;

function isSearch(work: unknown): work is Search<unknown> {
  return typeof work === 'object' && work !== null && 'next' in work;
}

expose(thread);
