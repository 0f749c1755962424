import type { JSX } from 'preact';
import { EMPTY, isIced, isTile, parseBoard } from '../../../engine/link/rules.ts';

/** A shape in small, to know it by. */
export function Outline({ board }: { board: string }): JSX.Element {
  const { columns, rows, cells } = parseBoard(board);
  return (
    <svg class="outline" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {cells.map(
        (value, cell) =>
          value !== EMPTY && (
            <rect
              key={cell}
              x={cell % columns}
              y={Math.floor(cell / columns)}
              width={0.85}
              height={0.85}
              fill={isIced(value) ? '#66d4ff' : isTile(value) ? '#ffe27a' : '#8b909e'}
            />
          ),
      )}
    </svg>
  );
}
