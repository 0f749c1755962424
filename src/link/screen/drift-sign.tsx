import type { JSX } from 'preact';
import { type Drift, driftSteps } from '../../engine/link/rules.ts';
import type { RestText } from '../../locales/index.ts';
import { restText } from '../../locales/text.ts';

type Seen = keyof RestText['drifts'];

/** What a drift looks like on a transposed board, where that differs. */
const TURNED: Partial<Record<Drift, Seen>> = {
  down: 'right',
  right: 'down',
  up: 'left',
  left: 'up',
  'split-x': 'split-y',
  'split-y': 'split-x',
  'join-x': 'join-y',
  'join-y': 'join-x',
  'shear-x': 'shear-x-turned',
  'shear-y': 'shear-y-turned',
};

/** The first board has no drift, so these words need not come with it. */
export function describeDrift(drift: Drift, turned: boolean): string {
  return restText().drifts[(turned && TURNED[drift]) || drift];
}

/** An arrow for each quarter of the board, pointing the way that its tiles move on screen. */
export function DriftSign({ drift, turned }: { drift: Drift; turned: boolean }): JSX.Element {
  return (
    <svg class="icon glyph drift-sign" viewBox="0 0 32 32" aria-hidden="true">
      {/* This matrix swaps x and y, as turning the board does. */}
      <g transform={turned ? 'matrix(0 1 1 0 0 0)' : undefined}>
        {[0, 1, 2, 3].map((quarter) => {
          const [x, y] = [quarter % 2, quarter >> 1];
          const { dx, dy } = driftSteps(drift, 2, 2, x, y);
          const place = `translate(${8 + 16 * x} ${8 + 16 * y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
          return <path key={quarter} d={dx || dy ? 'M-5 0H5M1-4l4 4-4 4' : 'M0 0h.1'} transform={place} />;
        })}
      </g>
    </svg>
  );
}
