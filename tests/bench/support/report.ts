/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function report(name: string, figure: number, relation?: '≤' | '≥', target = 0): void {
  const missed = relation !== undefined && !(relation === '≤' ? figure <= target : figure >= target);
  const verdict = relation ? `  ${relation} ${target}${missed ? '  MISSED' : ''}` : '';
  console.log(`${name.padEnd(64)}${String(Number(figure.toPrecision(4))).padStart(8)}${verdict}`);
  if (missed) process.exitCode = 1;
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Processor time in ms, which other work on the machine disturbs less than it does the clock. */
export function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
