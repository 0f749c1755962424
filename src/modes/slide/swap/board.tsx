// biome-ignore-all lint/a11y/useSemanticElements: a table's cells cannot be moved smoothly.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows.
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../../lib/geometry.ts';
import { restText } from '../../../locales/text.ts';
import { prefersReducedMotion } from '../../../platform/screen.ts';
import { useCues } from '../../../play/screen/feedback.tsx';
import { Face } from '../../../slide/board/cell.tsx';
import { cellElements } from '../../../slide/board/cells.ts';
import type { Picture } from '../../../slide/pictures/picture.ts';
import { iconUrl } from '../../../ui/art.ts';
import type { SwapGame } from './game.ts';
import { handleInput } from './press.ts';
import type { Swap } from './save.ts';
import './swap.css';

const GLIDE_MS = 220;
/** The share of its cell that a piece fills, which leaves a seam. */
const FIT = 0.965;

interface Props {
  game: SwapGame;
  picture: Picture;
  numbered: boolean;
  size: Size;
}

/** It looks like Slide's board, whose styles it shares. */
export function SwapBoard({ game, picture, numbered, size }: Props): JSX.Element {
  const { label, keys } = restText().little.swap;
  const words = restText().slide.board;
  const { rows, columns } = game.grid;
  const ref = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const [cursor, setCursor] = useState(0);
  const [pieces, selected, hint] = [game.pieces.value, game.selected.value, game.hint.value];
  const [lastSwap] = game.swaps.value.slice(-1);
  const lines = Array.from({ length: rows }, (_, row) => pieces.slice(row * columns, (row + 1) * columns));
  const pointedAt = hint?.[selected === hint[0] ? 1 : 0];

  useLayoutEffect(() => (ref.current ? handleInput(ref.current, game) : undefined), [game]);
  useCues(game.cues, (cue) => cue.type === 'swap' && ref.current && glide(ref.current, cue.swap));

  return (
    <div
      class={game.solved ? 'slide-board swap-board solved' : 'slide-board swap-board'}
      style={{ '--side': `${Math.min(size.width / columns, size.height / rows)}px`, '--fit': FIT }}
    >
      <div
        ref={ref}
        role="grid"
        aria-label={label(rows, columns)}
        aria-describedby={keysId}
        data-board={lines.join('/')}
        data-picture={picture.id}
      >
        {lines.map((line, row) => (
          <div role="row" key={row}>
            {line.map((piece, column) => {
              const cell = row * columns + column;
              const [home, hinted] = [piece === cell + 1, hint?.includes(cell)];
              return (
                <div
                  key={column}
                  role="gridcell"
                  class={['piece', home && 'at-home', hinted && 'hinted'].filter(Boolean).join(' ')}
                  data-cell={cell}
                  aria-label={[words.piece(piece), home && words.home, hinted && words.hinted]
                    .filter(Boolean)
                    .join(', ')}
                  aria-selected={cell === selected}
                  tabIndex={cell === cursor ? 0 : -1}
                  onFocus={() => setCursor(cell)}
                >
                  <Face piece={piece} grid={game.grid} image={picture.image} />
                  {picture.image && numbered && <b class="piece-number">{piece}</b>}
                  {home && lastSwap?.includes(cell) && <i class="glint" />}
                  {cell === pointedAt && (
                    <img class="swap-hand" src={iconUrl('backhand-index-pointing-up')} alt="" />
                  )}
                </div>
              );
            })}
          </div>
        ))}
      </div>
      {game.solved && (
        <div class="slide-whole">
          {picture.image && <img src={picture.image.src} alt="" draggable={false} />}
        </div>
      )}
      <p id={keysId} hidden>
        {keys}
      </p>
    </div>
  );
}

/** Each cell's new piece comes from where the other cell is drawn, which for a dragged one is under the finger. */
function glide(board: HTMLElement, swap: Swap): void {
  if (prefersReducedMotion()) return;
  const cells = swap.map((cell) => cellElements(board)[cell]);
  const drawn = cells.map((cell) => cell.getBoundingClientRect());
  cells.forEach((cell, index) => {
    cell.style.transform = '';
    const [from, to] = [drawn[1 - index], cell.getBoundingClientRect()];
    cell.animate(
      { transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, 'none'], zIndex: [4, 4] },
      { duration: GLIDE_MS, easing: 'ease-out' },
    );
  });
}
