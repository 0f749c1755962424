import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isResting, trackPointers } from '../../../src/ui/pointers.ts';

let glass: EventTarget;
let moves = [];
let releases = [];

beforeEach(() => {
  glass = new EventTarget();
  [moves, releases] = [[], []];
  vi.stubGlobal('addEventListener', glass.addEventListener.bind(glass));
  trackPointers(glass, {
    slop: 10,
    press: ({ pointerId }) => `tile ${pointerId}`,
    move: (_, pinch) => moves.push(pinch),
    release: (pointer) => releases.push({ ...pointer, resting: isResting(pointer) }),
  });
});
afterEach(() => vi.unstubAllGlobals());

/** Ids below 10 are the first of their kind. */
const PEN = 9;

function send(type, pointerId, clientX, time = 0, button = 0) {
  const event = Object.assign(new Event(`pointer${type}`), {
    pointerId,
    clientX,
    clientY: 0,
    button,
    pointerType: pointerId === PEN ? 'pen' : 'touch',
  });
  glass.dispatchEvent(
    Object.defineProperties(event, { timeStamp: { value: time }, isPrimary: { value: pointerId < 10 } }),
  );
}

test.each([
  [10, false],
  [11, true],
])('a finger that strays %i px and comes back has dragged: %s', (x, dragged) => {
  send('down', 1, 0);
  send('move', 1, x);
  send('move', 1, 0);
  send('up', 1, 0);
  expect(releases).toMatchObject([{ held: 'tile 1', dragged }]);
});

test('one finger pans, and two pinch about their middle', () => {
  send('down', 1, 0);
  send('move', 1, 20);
  send('down', 11, 120);
  send('move', 11, 220);
  expect(moves.map(({ from, to, scale }) => [from.x, to.x, scale])).toEqual([
    [0, 20, 1],
    [70, 120, 2],
  ]);
});

test('a finger rests only if it lay long beside another', () => {
  send('down', 1, 0, 0);
  send('down', 11, 50, 900);
  send('up', 11, 50, 1000);
  send('up', 1, 0, 1100);
  send('down', 2, 0, 2000);
  send('up', 2, 0, 4000);
  expect(releases.map(({ resting }) => resting)).toEqual([false, true, false]);
});

test('a finger whose release was lost does not crowd the next', () => {
  send('down', 1, 0);
  send('down', 2, 0);
  send('up', 2, 0);
  expect(releases).toMatchObject([{ held: 'tile 2', alone: true }]);
});

test('a touch does not take away a pen that is down', () => {
  send('down', PEN, 0);
  send('down', 1, 50);
  send('up', PEN, 0);
  expect(releases).toMatchObject([{ held: `tile ${PEN}` }]);
});

test('a hovering mouse and its other buttons are not followed', () => {
  send('move', 1, 5);
  send('down', 1, 5, 0, 2);
  send('up', 1, 5, 0, 2);
  expect([moves, releases]).toEqual([[], []]);
});
