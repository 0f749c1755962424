// `npm run journey` writes the levels and their curve, and prints the table of docs/journey.md.
import { writeFileSync } from 'node:fs';
import { countTiles } from '../../src/engine/link/index.ts';
import { LESSONS } from '../../src/modes/journey/level.ts';
import { playCarelessly } from './careless.ts';
import { drawCurve } from './curve.ts';
import { CLIMB, PLAN } from './plan.ts';
import { termsFor } from './terms.ts';
import { tune } from './tune.ts';

const MEASURED_GAMES = 100;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const range = (values: number[]): string =>
  `${Math.round(Math.min(...values))}–${Math.round(Math.max(...values))}`;

const levels = Object.entries(PLAN).flatMap(([chapter, plan], chapterIndex) => {
  const { levels: recipes, climb = CLIMB } = plan;
  const [from, to] = plan.looks;
  const made = recipes.map((recipe, index) => {
    const number = chapterIndex * CLIMB.length + index + 1;
    const board = tune(recipe, from + (to - from) * climb[index], number);
    // Other games than those that chose the board, so that their luck is not in the figure.
    const difficulty = playCarelessly(board, recipe.drift ?? 'none', MEASURED_GAMES, -number);
    return { ...difficulty, tiles: countTiles(board), terms: termsFor(recipe, board, difficulty, number) };
  });
  const row = [
    `\`${chapter}\``,
    range(made.map(({ tiles }) => tiles)),
    range(made.map(({ looks }) => looks)),
    mean(made.map(({ looks }) => looks)).toFixed(0),
    mean(made.map(({ deadEnds }) => deadEnds)).toFixed(2),
    range(made.map(({ terms }) => terms.par)),
  ];
  console.log(`| ${row.join(' | ')} |`);
  return made;
});

const write = (path: string, text: string): void =>
  writeFileSync(new URL(`../../${path}`, import.meta.url), text);
const writeTerms = (file: string, some: typeof levels): void =>
  write(
    `src/modes/journey/${file}`,
    `${JSON.stringify(
      some.map(({ terms }) => terms),
      null,
      2,
    )}
`,
  );
writeTerms('lessons.json', levels.slice(0, LESSONS.length));
writeTerms('levels.json', levels.slice(LESSONS.length));
write(
  'docs/journey-curve.svg',
  drawCurve(
    levels.map(({ looks }) => looks),
    Object.keys(PLAN),
  ),
);
