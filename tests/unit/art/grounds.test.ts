import { expect, it } from 'vitest';
import { apart, emblemOf, glanceAt } from '../../../scripts/art/glance.ts';
import { chooseGrounds, IVORY, PALETTE } from '../../../scripts/art/grounds.ts';
import { disc, svg } from '../../../scripts/art/svg.ts';

const ball = (colour: string) => ({ drawing: svg(100, 100, disc(50, 50, 45, colour)) });
const balls = (count: number) => Array(count).fill(ball('#555555'));

/** With full sight, and without red and green. */
function closest(subjects: { drawing: string }[], grounds: string[]) {
  const glances = subjects.map(({ drawing }, face) => glanceAt(emblemOf(drawing), grounds[face]));
  return [0, 1].map((sight) =>
    Math.min(...glances.flatMap((a, face) => glances.slice(0, face).map((b) => apart(a[sight], b[sight])))),
  );
}

it('sees that red and green differ far less without the green cone', () => {
  const [full, redGreen] = closest([ball('#d04020'), ball('#608c20')], [IVORY, IVORY]);
  expect(full).toBeGreaterThan(15);
  expect(redGreen).toBeLessThan(full / 4);
});

it('keeps identical pictures further apart than any run of the palette does, for both kinds of sight', () => {
  const subjects = balls(5);
  const chosen = closest(subjects, chooseGrounds(subjects));
  for (let start = 0; start + 5 <= PALETTE.length; start++) {
    const run = closest(subjects, PALETTE.slice(start));
    expect(chosen[0]).toBeGreaterThan(run[0]);
    expect(chosen[1]).toBeGreaterThan(run[1]);
  }
});

it('keeps the first faces of a set further apart than as many later ones', () => {
  const grounds = chooseGrounds(balls(20));
  const redGreen = (from: number) => closest(balls(8), grounds.slice(from))[1];
  expect(redGreen(0)).toBeGreaterThan(redGreen(12));
});

it('puts no picture on a ground of its own colour', () => {
  const grounds = chooseGrounds(PALETTE.map(ball));
  expect(grounds.filter((ground, face) => ground === PALETTE[face])).toEqual([]);
});

it('keeps a ground that is given, and chooses the rest alike every time', () => {
  const subjects = [{ ...ball('#ffffff'), ground: IVORY }, ...balls(11)];
  const grounds = chooseGrounds(subjects);
  expect(grounds[0]).toBe(IVORY);
  expect(chooseGrounds(subjects)).toEqual(grounds);
});
