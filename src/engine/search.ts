/** Long work that yields every few milliseconds, so that whoever runs it can pause or abandon it. */
export type Search<T> = Generator<void, T, void>;

/** Runs a search to its end without pausing. */
export function drain<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
