// biome-ignore-all lint/a11y/useSemanticElements: it is a grid to paint on, as a board is, and no table.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows.

import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Board, EMPTY, formatBoard, isIced, isTile } from '../../../engine/link/rules.ts';
import { clamp, type Point } from '../../../lib/geometry.ts';
import { cellElement, cellOf } from '../../../link/board/cell.tsx';
import type { Face } from '../../../link/board/faces.ts';
import { Tile } from '../../../link/board/tile.tsx';
import { restText } from '../../../locales/text.ts';
import { useLatest } from '../../../ui/hooks.ts';
import { ARROWS } from '../../../ui/keys.ts';
import { onBareClick, pointOf, trackPointers } from '../../../ui/pointers.ts';
import { BRUSHES, cellsBetween, PAINTS } from './drawing.ts';
import './shape.css';

interface Props {
  board: Board;
  /** The cells to cross out. */
  stranded: readonly number[];
  /** A stroke is one call that `begins`, and any number that carry it on. */
  onPaint: (cells: number[], begins: boolean) => void;
}

const SQUARE = { width: 1, height: 1 };
const BLANK_FACE: Face = {
  url: () => undefined,
  name: () => '',
  ground: () => '#fffaf0',
  Picture: () => null,
};

export function Canvas({ board, stranded, onPaint }: Props): JSX.Element {
  const { shape: text } = restText().workshop;
  const { columns, rows, cells } = board;
  const grid = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const paint = useLatest(onPaint);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, cells.length - 1);

  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    const listening = new AbortController();
    const cellUnder = ({ x, y }: Point): number => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const place = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1);
      return place((y - top) / height, rows) * columns + place((x - left) / width, columns);
    };
    trackPointers<number>(
      element,
      {
        press(event): number {
          const cell = cellUnder(pointOf(event));
          paint([cell], true);
          return cell;
        },
        move(finger): void {
          const cell = cellUnder(finger.at);
          if (cell !== finger.held) paint(cellsBetween({ columns, rows }, finger.held, cell), false);
          finger.held = cell;
        },
      },
      listening.signal,
    );
    // Chromium would take a quick stroke for a fling, and swallow the next tap to stop it.
    element.addEventListener('touchmove', (event) => event.preventDefault(), {
      signal: listening.signal,
      passive: false,
    });
    onBareClick(element, (event) => paint([cellOf(event) ?? []].flat(), true), listening.signal);
    return () => listening.abort();
  }, [columns, rows]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (step && grid.current) {
      const x = clamp((cursor % columns) + step[0], 0, columns - 1);
      const next = clamp(Math.floor(cursor / columns) + step[1], 0, rows - 1) * columns + x;
      cellElement(grid.current, next)?.focus();
      if (event.shiftKey) onPaint([cursor, next], false);
    } else if (event.key === 'Enter' || event.key === ' ') onPaint([cursor], true);
    else return;
    event.preventDefault();
  };

  return (
    <div class="shape-table" style={{ '--columns': columns, '--rows': rows }}>
      <div
        ref={grid}
        role="grid"
        aria-label={text.canvas}
        aria-describedby={keysId}
        data-shape={formatBoard(board)}
        onKeyDown={onKeyDown}
      >
        {Array.from({ length: rows }, (_, row) => (
          <div key={row} role="row">
            {cells.slice(row * columns, (row + 1) * columns).map((value, column) => {
              const cell = row * columns + column;
              const kind = BRUSHES.find((brush) => PAINTS[brush] === value) ?? 'tile';
              const crossed = stranded.includes(cell);
              return (
                <div
                  key={cell}
                  role="gridcell"
                  tabIndex={cell === cursor ? 0 : -1}
                  aria-label={crossed ? `${text.cells[kind]}, ${text.crossed}` : text.cells[kind]}
                  data-place={cell}
                  onFocus={() => setCursor(cell)}
                >
                  <Swatch value={value} crossed={crossed} />
                </div>
              );
            })}
          </div>
        ))}
      </div>
      <p id={keysId} hidden>
        {text.keys}
      </p>
    </div>
  );
}

export function Swatch({ value, crossed }: { value: number; crossed?: boolean }): JSX.Element {
  if (value === EMPTY) return <i class="no-tile" />;
  return (
    <Tile
      size={SQUARE}
      face={isTile(value) ? BLANK_FACE : undefined}
      iced={isIced(value)}
      crossed={crossed}
    />
  );
}
