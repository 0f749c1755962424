import type { Answer, Job, Question } from './thread/jobs.ts';
import type { Call, Reply } from './thread/main.ts';

export type { Answer, Job, Question };

interface Request {
  job: Job;
  question: unknown[];
  /** How often the request failed in a way that a fresh worker might cure. */
  failures: number;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

const PATIENCE_MS = 1000;
const MAX_DOUBLINGS = 4;
const MAX_FAILURES = 2;

const pending = new Map<number, Request>();
let lastTicket = 0;
let worker: Worker | undefined;
/** Whether the worker has said anything since the last ping. */
let heard = false;
let restarts = 0;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/**
 * Asks the engine's thread, restarting it as often as it dies.
 * Once `signal` aborts, the search is abandoned and the promise never settles: no stale answer can be applied.
 */
export function callWorker<J extends Job>(
  job: J,
  question: Question<J>,
  signal?: AbortSignal,
): Promise<Answer<J>> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return;
    const ticket = ++lastTicket;
    pending.set(ticket, { job, question, failures: 0, resolve, reject });
    signal?.addEventListener('abort', () => {
      if (settle(ticket)) post({ ticket });
    });
    post({ ticket, job, question });
    watch();
  });
}

/** Starts the thread ahead of the first question. */
export function startWorker(): Worker {
  if (!worker) {
    worker = new Worker(new URL('./thread/main.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => hear(data);
    // The watchdog replaces it, at a pace that cannot spin when it keeps failing to load.
    worker.onerror = (event) => event.preventDefault();
  }
  return worker;
}

function post(call: Call): void {
  startWorker().postMessage(call);
}

function hear({ ticket = 0, answer, error }: Reply): void {
  heard = true;
  const request = pending.get(ticket);
  if (!request) return;
  if (!error) {
    settle(ticket)?.resolve(answer);
    // Not on a ping: a slow device would be cut off at the same long step of a search for ever.
    if (pending.size === 0) restarts = 0;
    return;
  }
  // A module that failed to load is a TypeError, and stays failed until the thread is replaced.
  const curable = error.name === 'TypeError';
  if (curable && ++request.failures <= MAX_FAILURES) restart();
  else {
    // Vite tells of the page's missing code so, but cannot see into a worker.
    if (curable) dispatchEvent(new Event('vite:preloadError'));
    settle(ticket)?.reject(Object.assign(new Error(), error));
  }
}

function settle(ticket: number): Request | undefined {
  const request = pending.get(ticket);
  pending.delete(ticket);
  if (pending.size === 0) stopWatching();
  return request;
}

/** A killed worker fires no event, so silence is the only sign. Runs only while an answer is awaited. */
function watch(): void {
  if (watchdog !== undefined || pending.size === 0) return;
  heard = false;
  post({});
  // Patience grows, so that a slow network or device gets the time that it needs.
  const patience = PATIENCE_MS * 2 ** Math.min(restarts, MAX_DOUBLINGS);
  watchdog = setTimeout(() => {
    stopWatching();
    if (heard) watch();
    else restart();
  }, patience);
}

function stopWatching(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
}

function restart(): void {
  worker?.terminate();
  worker = undefined;
  restarts++;
  stopWatching();
  for (const [ticket, { job, question }] of pending) post({ ticket, job, question });
  watch();
}
