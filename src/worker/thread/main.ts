import type { Search } from '../../engine/search.ts';
import { type Job, jobs } from './jobs.ts';
import { runInSlices } from './scheduler.ts';

/** With no job, it abandons the ticket's search. Every call gets a reply, so an empty one is a ping. */
export interface Call {
  ticket?: number;
  job?: Job;
  question?: unknown[];
}

/** Not every browser can send an error as it is. */
export interface Reply {
  ticket?: number;
  answer?: unknown;
  error?: Pick<Error, 'name' | 'message'>;
}

const wanted = new Set<number | undefined>();

async function serve({ ticket, job, question = [] }: Call): Promise<Reply> {
  try {
    if (!job) return {};
    wanted.add(ticket);
    const work: unknown = await Reflect.apply(jobs[job], undefined, question);
    return { ticket, answer: isSearch(work) ? await runInSlices(work, () => wanted.has(ticket)) : work };
  } catch (error) {
    const { name, message } = error as Error;
    return { ticket, error: { name, message } };
  } finally {
    wanted.delete(ticket);
  }
}

function isSearch(work: unknown): work is Search<unknown> {
  return typeof work === 'object' && work !== null && 'next' in work;
}

addEventListener('message', async ({ data }) => postMessage(await serve(data)));
