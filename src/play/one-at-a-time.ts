type Work = () => Promise<void>;

/** A gate for work that a second press must not start again: while one runs, another call only waits for it. */
export function oneAtATime(): (work: Work) => Promise<void> {
  let running: Promise<void> | undefined;
  return (work) => {
    running ??= work().finally(() => {
      running = undefined;
    });
    return running;
  };
}
