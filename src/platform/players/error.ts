import { StorageError } from '../storage/database.ts';

export type PlayerProblem =
  'name-taken' | 'too-many' | 'last-player' | 'gone' | 'over-limit' | StorageError['problem'];

/** Nothing has changed. */
export class PlayerError extends Error {
  constructor(readonly problem: PlayerProblem) {
    super(`The players were not changed: ${problem}`);
  }
}

/** For `catch`, so that callers have one kind of error to explain. */
export function asPlayerError(error: unknown): never {
  throw error instanceof StorageError ? new PlayerError(error.problem) : error;
}
