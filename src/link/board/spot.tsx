import type { ComponentChildren, JSX } from 'preact';
import { centreOf, type Layout } from './layout.ts';

interface SpotProps {
  layout: Layout;
  cell: number;
  class: string;
  children?: ComponentChildren;
}

/** Lies exactly over one cell. */
export function Spot({ layout, cell, class: kind, children }: SpotProps): JSX.Element {
  const { x, y } = centreOf(layout, cell);
  return (
    <div
      class={`spot ${kind}`}
      style={{ left: `${x - layout.tile.width / 2}px`, top: `${y - layout.tile.height / 2}px` }}
    >
      {children}
    </div>
  );
}
