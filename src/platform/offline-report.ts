// What the service worker, which keeps the offline copy, tells the page.

/** Why a file of the copy could not be kept. */
export type Failure = 'connection' | 'wrong-reply' | 'storage';

export interface Report {
  state: 'saving' | 'ready' | 'unavailable';
  /** How much of the copy the cache holds, from 0 to 1, by bytes. */
  share: number;
  cause?: Failure | 'insecure' | 'refused';
}

/** By scope, since two copies of the app may share an origin. */
export function openReports(scope: string): BroadcastChannel {
  return new BroadcastChannel(`lianlian ${scope}`);
}
