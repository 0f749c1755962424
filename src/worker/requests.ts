import { type Answer, callWorker, type Job, type Question } from './client.ts';

/**
 * What is awaited about one position. After `drop`, the promises handed out so far never settle,
 * so whoever awaits one need not check that the board is still the same.
 */
export class Requests {
  private current = new AbortController();

  call<J extends Job>(job: J, question: Question<J>): Promise<Answer<J>> {
    return callWorker(job, question, this.current.signal);
  }

  /** Gives undefined where no answer came, as when the search's code fails to load. That is no verdict. */
  attempt<J extends Job>(job: J, question: Question<J>): Promise<Answer<J> | undefined> {
    return this.call(job, question).catch(() => undefined);
  }

  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.current.signal.addEventListener('abort', () => clearTimeout(timer));
    });
  }

  drop(): void {
    this.current.abort();
    this.current = new AbortController();
  }
}
