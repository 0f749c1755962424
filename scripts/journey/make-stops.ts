// Writes the side stops' boards, and prints their table for docs/journey.md.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { STOPS, type Stop } from '../../src/modes/journey/stops/list.ts';
import type { StopTerms } from '../../src/modes/journey/stops/terms.ts';
import { makeMemory, makeRescue, makeRush } from './stop-boards.ts';
import { MEMORIES, RESCUES, RUSHES } from './stop-plan.ts';

const PATH = 'src/modes/journey/stops/boards.json';

function make(stop: Stop): StopTerms {
  const { kind, place, after: seed } = stop;
  const teaches = STOPS.find((other) => other.kind === kind) === stop;
  if (kind === 'rescue') return makeRescue(RESCUES[place], seed, teaches);
  return kind === 'memory'
    ? makeMemory(MEMORIES[place], seed, teaches)
    : makeRush(RUSHES[place], seed, teaches);
}

const stops = STOPS.map((stop) => {
  const terms = make(stop);
  const tiles = terms.boards.map(({ board }) => board.match(/[A-Z]/g)?.length).join(', ');
  console.log(`| \`${stop.id}\` | ${stop.after} | ${tiles} | ${terms.par} |`);
  return [stop.id, terms];
});

const formatted = execFileSync('biome', ['format', `--stdin-file-path=${PATH}`], {
  input: JSON.stringify(Object.fromEntries(stops)),
});
writeFileSync(new URL(`../../${PATH}`, import.meta.url), formatted);
