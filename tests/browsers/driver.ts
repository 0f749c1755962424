import { setTimeout as sleep } from 'node:timers/promises';

export interface Point {
  x: number;
  y: number;
}

/** The little that the tour asks of a browser. */
export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression, awaited if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  tap(points: Point[]): Promise<unknown>;
  upload(selector: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export const PHONE = { width: 390, height: 844 };

const PATIENCE_MS = 30_000;

/** Asks until the answer is truthy. */
export async function until<T>(what: string, ask: () => Promise<T>): Promise<T> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
