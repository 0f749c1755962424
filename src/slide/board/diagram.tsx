import type { ComponentChildren, JSX } from 'preact';
import { type Board, GAP } from '../../engine/slide/rules.ts';
import { placeOf } from './cells.ts';
import './diagram.css';

interface Props {
  board: Board;
  label: string;
  /** Width over height, where the pieces are not square. */
  aspect?: number;
  /** Marks a piece as `done`, as the `focus` of a step, or as a `blank` that does not matter. */
  kindOf?: (piece: number) => 'done' | 'focus' | 'blank' | undefined;
  /** Drawn on top, in units of one cell's height. */
  children?: ComponentChildren;
}

/** Browsers round very small font sizes, so a cell is this many units high. */
export const UNIT = 100;
const SEAM = 4;

/** A drawing of a position. */
export function Diagram({ board, label, aspect, kindOf, children }: Props): JSX.Element {
  const width = aspect ? (UNIT * aspect * board.rows) / board.columns : UNIT;
  const box = `${-SEAM} ${-SEAM} ${board.columns * width + 2 * SEAM} ${board.rows * UNIT + 2 * SEAM}`;
  return (
    <svg
      class="slide-diagram"
      viewBox={box}
      role="img"
      aria-label={label}
      font-size={Math.min(width, UNIT) / 2}
    >
      {board.cells.map((piece, cell) => {
        if (piece === GAP) return null;
        const { row, column } = placeOf(board, cell);
        const kind = kindOf?.(piece);
        return (
          <g key={piece} class={kind} transform={`translate(${column * width} ${row * UNIT})`}>
            <rect x={SEAM} y={SEAM} width={width - 2 * SEAM} height={UNIT - 2 * SEAM} rx={12} />
            {kind !== 'blank' && (
              <text x={width / 2} y={UNIT / 2} dy="0.35em">
                {piece}
              </text>
            )}
          </g>
        );
      })}
      {children}
    </svg>
  );
}
