// Prints the Slide solver's figures beside their targets, and exits with 1 if one is missed.
import { drain, type Search } from '../../src/engine/search.ts';
import { type Board, scramble, solving, warming } from '../../src/engine/slide/index.ts';
import { tableBytes } from '../../src/engine/slide/tables.ts';
import { publishedCases, SIZES, wins } from '../unit/slide/support.ts';
import { now, quantile, report } from './support/report.ts';

const slices: number[] = [];
let mostBytes = 0;

function timed<T>(search: Search<T>): { value: T; ms: number } {
  const start = now();
  for (;;) {
    const before = now();
    const step = search.next();
    slices.push(now() - before);
    mostBytes = Math.max(mostBytes, tableBytes());
    if (step.done) return { value: step.value, ms: now() - start };
  }
}

function solveAll(boards: Board[]): { length: number; shortest: boolean; ms: number }[] {
  drain(warming(boards[0].rows, boards[0].columns));
  return boards.map((board) => {
    const { value, ms } = timed(solving(board));
    if (!wins(board, value.moves)) throw new Error(`A wrong solution for ${JSON.stringify(board)}`);
    return { length: value.moves.length, shortest: value.shortest, ms };
  });
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const scrambles = (rows: number, columns: number, count: number): Board[] =>
  Array.from({ length: count }, (_, seed) => scramble(rows, columns, 1000 + seed));

function reportFifteen(name: string, results: ReturnType<typeof solveAll>): void {
  const times = results.map(({ ms }) => ms);
  report(`${name}: median, ms`, quantile(times, 0.5), { most: 25 });
  report(`${name}: p95, ms`, quantile(times, 0.95), { most: 600 });
  report(`${name}: slowest, ms`, quantile(times, 1));
}

report('Building the 4×4 tables, ms', timed(warming(4, 4)).ms, { most: 2000 });
report('Building the 5×5 tables, ms', timed(warming(5, 5)).ms, { most: 2000 });

const random = solveAll(scrambles(4, 4, 300));
const proven = random.filter(({ shortest }) => shortest).length;
report('300 random 4×4: proven shortest, %', (100 * proven) / random.length, { least: 97 });
reportFifteen('300 random 4×4', random);

const korf = publishedCases('slide-4x4');
const felner = publishedCases('slide-5x5');
if (korf.length > 0 && felner.length > 0) {
  const fifteens = solveAll(korf.map(({ board }) => board));
  const exact = fifteens.filter(({ length, shortest }, index) => shortest && length === korf[index].shortest);
  report('Korf 4×4: proven, at the published length', exact.length, { least: 100 });
  reportFifteen('Korf 4×4', fifteens);
  const results = solveAll(felner.map(({ board }) => board));
  const ratios = results.map(({ length }, index) => length / felner[index].shortest);
  report('Korf and Felner 5×5: mean length over shortest', sum(ratios) / ratios.length, { most: 1.12 });
  report('Korf and Felner 5×5: slowest, ms', Math.max(...results.map(({ ms }) => ms)), { most: 1000 });
} else {
  console.log('Skipped the published instances: ../shared is absent.');
}

const small = SIZES.filter(([rows, columns]) => rows * columns <= 12).flatMap(([rows, columns]) =>
  solveAll(scrambles(rows, columns, 100)),
);
report('Up to 12 cells, 100 a size: not proven', small.filter(({ shortest }) => !shortest).length, {
  most: 0,
});
report('Up to 12 cells: slowest, ms', Math.max(...small.map(({ ms }) => ms)), { most: 1000 });

const large = SIZES.filter(([rows, columns]) => rows * columns > 12 && !(rows === 4 && columns === 4))
  .map(([rows, columns]) => ({ size: `${rows}×${columns}`, ...solveAll(scrambles(rows, columns, 1))[0] }))
  .sort((a, b) => b.ms - a.ms);
report(`Every other size, once each: slowest (${large[0].size}), ms`, large[0].ms, { most: 1000 });
report('10×10: moves', Math.max(...large.map(({ length }) => length)));
report('Tables kept at once, MB', mostBytes / 1e6, { most: 8 });
report('Work between pauses: p99, ms', quantile(slices, 0.99));
