import { type Remote, wrap } from 'comlink';
import type { Answer, Job, Question } from './thread/jobs.ts';
import type { Thread } from './thread/main.ts';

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
let thread: Remote<Thread> | undefined;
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
    const request = { job, question, failures: 0, resolve, reject };
    pending.set(ticket, request);
    signal?.addEventListener('abort', () => {
      if (settle(ticket)) void thread?.abandon(ticket);
    });
    send(ticket, request);
    watch();
  });
}

/** Starts the thread ahead of the first question. */
export function startWorker(): Remote<Thread> {
  if (!thread) {
    worker = new Worker(new URL('./thread/main.ts', import.meta.url), { type: 'module' });
    thread = wrap<Thread>(worker);
    // The watchdog replaces it, at a pace that cannot spin when it keeps failing to load.
    worker.onerror = (event) => event.preventDefault();
  }
  return thread;
}

function send(ticket: number, request: Request): void {
  startWorker()
    .run(ticket, request.job, request.question)
    .then(
      (answer) => {
        settle(ticket)?.resolve(answer);
        // Not on a ping: a slow device would be cut off at the same long step of a search for ever.
        if (pending.size === 0) restarts = 0;
      },
      (error: unknown) => {
        // A module that failed to load is a TypeError, and stays failed until the thread is replaced.
        const curable = error instanceof Error && error.name === 'TypeError';
        if (curable && ++request.failures <= MAX_FAILURES) restart();
        else {
          // Vite tells of the page's missing code so, but cannot see into a worker.
          if (curable) dispatchEvent(new Event('vite:preloadError'));
          settle(ticket)?.reject(error);
        }
      },
    );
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
  let alive = false;
  void thread?.ping().then(() => {
    alive = true;
  });
  // Patience grows, so that a slow network or device gets the time that it needs.
  const patience = PATIENCE_MS * 2 ** Math.min(restarts, MAX_DOUBLINGS);
  watchdog = setTimeout(() => {
    stopWatching();
    if (alive) watch();
    else restart();
  }, patience);
}

function stopWatching(): void {
  clearTimeout(watchdog);
  watchdog = undefined;
}

function restart(): void {
  worker?.terminate();
  thread = undefined;
  restarts++;
  stopWatching();
  for (const [ticket, request] of pending) send(ticket, request);
  watch();
}
