/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function report(name: string, figure: number, { least = -Infinity, most = Infinity } = {}): void {
  const met = figure >= least && figure <= most;
  const target = (least > -Infinity ? `  ≥ ${least}` : '') + (most < Infinity ? `  ≤ ${most}` : '');
  console.log(
    `${name.padEnd(68)}${String(Number(figure.toPrecision(4))).padStart(8)}${target}${met ? '' : '  MISSED'}`,
  );
  if (!met) process.exitCode = 1;
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Processor time in ms, which other work on the machine disturbs less than it does the clock. */
export function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
