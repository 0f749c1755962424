// The showy part of a board's moments. It is fetched at the first press, and play needs none of it.
import { type Board, isTile, type Point } from '../../engine/link/rules.ts';
import { clamp } from '../../lib/geometry.ts';
import { prefersReducedMotion } from '../../platform/screen.ts';
import type { LinkCue } from '../cue.ts';
import { centreOf, type Layout, middleOf } from './layout.ts';
import './sparkle.css';
import { stopSwirl, swirl } from './swirl.ts';
import { thawedBy } from './thaw.ts';
import { vacanciesOf } from './vacancies.ts';

type Clear = Extract<LinkCue, { type: 'clear' }>;

interface Stage {
  /** Where to draw: an empty element at the corner of the first tile. */
  layer: HTMLElement;
  layout: Layout;
  /** As the moment has left it. */
  board: Board;
}

/** When a pair, having swollen, bursts. Sparks are made only then, which keeps their cost out of the tap's frames. */
const BURST_MS = 110;
/** When the last pair meets, and when all is over. */
const [MEET_MS, FINALE_MS] = [270, 640];
const EASE_OUT = 'cubic-bezier(0.1, 0.7, 0.3, 1)';
const GOLDS = ['#ffe45e', '#fff'];
const FIREWORKS = ['#fff', '#ffd84a', '#ff8a5c', '#ff8fd0', '#7fe3ff', '#b6f56a'];

export function sparkle(cue: LinkCue, stage: Stage): void {
  const { layer, layout } = stage;
  const lens = layer.closest('.link-lens');
  if (cue.type !== 'low-time') stopSwirl();
  if (cue.type === 'shuffle' && lens) swirl(lens, layout);
  if (cue.type === 'low-time') glowAtEdges(layer, cue.left);
  if (cue.type === 'end' && cue.outcome === 'cleared') firework(stage);
  if (cue.type !== 'clear') return;
  if (cue.board.cells.filter(isTile).length === 2) finale(stage, cue);
  else setTimeout(burst, BURST_MS, stage, cue);
}

function burst(stage: Stage, cue: Clear): void {
  const { layout } = stage;
  score(stage, cue, vacanciesOf(cue.move, stage.board, layout)[1], 0, 640);
  for (const cell of thawedBy(cue)) crack(stage, centreOf(layout, cell));
  // Sparks that stood still would lie on the tiles around.
  if (prefersReducedMotion()) return;
  const wheel = { count: 5 + cue.combo, reach: 0.56 + 0.03 * cue.combo, twist: 25, colours: GOLDS };
  for (const cell of cue.move) spray(stage, centreOf(layout, cell), wheel, 0, 360).classList.add('ring');
}

/** The last two tiles fly together, to meet as the firework goes off. */
function finale(stage: Stage, cue: Clear): void {
  const { layer, layout } = stage;
  const { tile } = layout;
  const middle = middleOf(layout);
  const ends = cue.move.map((cell) => centreOf(layout, cell));
  const rest = FINALE_MS - MEET_MS;
  const calm = prefersReducedMotion();
  // Or it would hang in the air after its tiles had left.
  for (const beam of calm ? [] : (layer.parentElement?.querySelectorAll('.beam') ?? []))
    beam.getAnimations()[0]?.updatePlaybackRate(2.2);
  const pair = [...(layer.parentElement?.querySelectorAll<HTMLElement>('.popped') ?? [])].slice(-2);
  for (const [index, popped] of calm ? [] : pair.entries()) {
    const side = ends[index].x < ends[1 - index].x || (ends[0].x === ends[1].x && index === 0) ? -1 : 1;
    const to = (apart: number, scale: number, tilt: number): string =>
      `translate(${middle.x - ends[index].x + side * apart * tile.width}px, ${middle.y - ends[index].y}px) scale(${scale}) rotate(${side * tilt}deg)`;
    popped.style.animation = 'none';
    popped.animate(
      [
        { transform: 'translate(0, 0) scale(1.15) rotate(0deg)', easing: 'ease-in-out' },
        { transform: to(1.1, 1.5, 14), offset: 0.3, easing: 'ease-in' },
        { transform: to(0.66, 1.5, -6), offset: MEET_MS / FINALE_MS, opacity: 1, easing: 'ease-out' },
        { transform: to(0.8, 1.7, 6), offset: 0.65, opacity: 1, easing: 'ease-in' },
        { transform: to(0.4, 0.3, 30), offset: 0.9, opacity: 0 },
        { transform: to(0.4, 0.3, 30), opacity: 0 },
      ],
      { duration: FINALE_MS, fill: 'forwards' },
    );
  }
  score(stage, cue, { x: middle.x, y: middle.y - 1.3 * tile.height }, MEET_MS - 90, rest + 90);
}

function firework(stage: Stage): void {
  const middle = middleOf(stage.layout);
  const rest = FINALE_MS - MEET_MS;
  const swell = {
    transform: ['scale(0.3) rotate(0deg)', 'scale(1.8) rotate(12deg)', 'scale(2.2) rotate(30deg)'],
    opacity: [0, 1, 1, 1, 0],
  };
  show(stage, 'sunburst', middle, swell, rest + 60, MEET_MS - 60);
  for (const [index, reach] of [1.2, 1.9, 2.6].entries())
    spray(
      stage,
      middle,
      { count: 7 + 2 * index, reach, twist: index % 2 ? -20 : 20, colours: FIREWORKS, size: 1.5 },
      MEET_MS,
      rest,
    );
}

/** The points or, in a mode without any, the combo. */
function score(stage: Stage, { points, combo }: Clear, at: Point, delay: number, duration: number): void {
  if (points === 0 && combo === 1) return;
  const { columns, tile } = stage.layout;
  // Half the widest number, which the edge of the screen would cut.
  const x = clamp(at.x, 26, columns * tile.width - 26);
  const frames = {
    transform: [
      'translateY(10%) scale(0.4)',
      'scale(1.15)',
      'translateY(-12%) scale(1)',
      'translateY(-30%) scale(1)',
    ],
    opacity: [0, 1, 1, 0],
    offset: [0, 0.2, 0.75, 1],
  };
  const label = show(stage, 'points', { x, y: at.y }, frames, duration, delay);
  label.style.setProperty('--combo', String(combo));
  label.textContent = points > 0 ? `+${points}` : `×${combo}`;
}

interface Spray {
  count: number;
  /** In tiles. */
  reach: number;
  /** In degrees. */
  twist: number;
  colours: readonly string[];
  size?: number;
}

/** A wheel of sparks that flies open. They move as one, since each layer that moves slows the next tap. */
function spray(stage: Stage, at: Point, wheel: Spray, delay: number, duration: number): HTMLElement {
  const { count, reach, twist, colours, size = 1 } = wheel;
  const frames = [
    { transform: `scale(${0.3 * size}) rotate(0deg)`, opacity: 1, easing: EASE_OUT },
    { transform: `scale(${size}) rotate(${twist}deg)`, opacity: 1, offset: 0.7 },
    { transform: `scale(${1.1 * size}) rotate(${1.3 * twist}deg)`, opacity: 0 },
  ];
  const element = show(stage, 'spray', at, frames, duration, delay);
  for (const [index, { x, y }] of around(stage, count, reach).entries()) {
    const place = `translate(${x}px, ${y}px) scale(${0.65 + Math.random() * 0.5})`;
    scatter(element, 'spark', place).style.color = colours[index % colours.length];
  }
  return element;
}

/** Cracks flash across the tile, and its ice falls away in shards. */
function crack(stage: Stage, at: Point): void {
  show(stage, 'cracks', at, { opacity: [1, 1, 0] }, 260);
  if (prefersReducedMotion()) return;
  const fall = stage.layout.tile.height * 0.8;
  const frames = [
    { transform: 'translateY(0) scale(0.6)', opacity: 1, easing: 'ease-out' },
    { transform: `translateY(${-fall / 5}px) scale(1)`, opacity: 1, offset: 0.35, easing: 'ease-in' },
    { transform: `translateY(${fall}px) scale(1.25)`, opacity: 0 },
  ];
  const shards = show(stage, 'spray', at, frames, 480);
  for (const { x, y } of around(stage, 5, 0.68))
    scatter(shards, 'shard', `translate(${x}px, ${y}px) rotate(${3 * Math.atan2(y, x)}rad)`);
}

function scatter(wheel: HTMLElement, kind: string, transform: string): HTMLElement {
  const piece = wheel.appendChild(document.createElement('i'));
  piece.className = kind;
  piece.style.transform = transform;
  return piece;
}

/** Offsets in all directions, a little uneven. */
function around({ layout: { tile } }: Stage, count: number, reach: number): Point[] {
  const start = Math.random();
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (start + (index + Math.random() * 0.4) / count);
    const distance = reach * Math.min(tile.width, tile.height) * (0.8 + Math.random() * 0.4);
    return { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance };
  });
}

/** One pulse a second, each stronger than the last. Four strips cost far less to blend than a whole screen. */
function glowAtEdges(layer: HTMLElement, secondsLeft: number): void {
  const peak = (1 - secondsLeft / 22) * (prefersReducedMotion() ? 0.6 : 1);
  for (const side of ['top', 'right', 'bottom', 'left']) {
    const strip = document.createElement('i');
    strip.className = `edge-glow ${side}`;
    layer.closest('.game')?.append(strip);
    // It outlasts its second, so that the glow never goes out between two pulses.
    playOnce(strip, { opacity: [0, peak, 0], offset: [0, 0.15, 1] }, { duration: 1400 });
  }
}

type Frames = Keyframe[] | PropertyIndexedKeyframes;

/** Draws something for the length of its animation. With reduced motion it keeps still, and only fades. */
function show(
  { layer }: Stage,
  kind: string,
  at: Point,
  frames: Frames,
  duration: number,
  delay = 0,
): HTMLElement {
  const element = document.createElement('i');
  element.className = kind;
  element.style.left = `${at.x}px`;
  element.style.top = `${at.y}px`;
  layer.append(element);
  playOnce(element, prefersReducedMotion() ? { opacity: [0, 1, 1, 0] } : frames, { duration, delay });
  return element;
}

function playOnce(element: HTMLElement, frames: Frames, timing: KeyframeAnimationOptions): void {
  element.animate(frames, timing).onfinish = (): void => element.remove();
}
