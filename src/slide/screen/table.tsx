import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { solvedBoard } from '../../engine/slide/rules.ts';
import type { Grid } from '../../lib/geometry.ts';
import { restText } from '../../locales/text.ts';
import { useSize } from '../../ui/hooks.ts';
import { playableAspect } from '../../ui/pictures/framing.ts';
import { SlideBoard } from '../board/board.tsx';
import { Diagram } from '../board/diagram.tsx';
import type { SlideGame } from '../game.ts';
import type { Picture } from '../pictures/picture.ts';
import { slideSettings } from '../settings.ts';
import { type Box, boardAlone, withEnding, withOriginal } from './layout.ts';

/** Where there is no room beside the board, the original covers it for as long as the player looks. */
export interface Overlay {
  needed: Signal<boolean>;
  shown: Signal<boolean>;
}

interface Props {
  game: SlideGame;
  picture: Picture;
  numbered: boolean;
  overlay: Overlay;
  ending: ComponentChildren;
}

export const placed = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

export function aspectOf({ image }: Picture, grid: Grid): number {
  if (image) return image.naturalWidth / image.naturalHeight;
  return playableAspect({ width: grid.columns, height: grid.rows });
}

/** The board, with the original or the ending beside it. */
export function Table({ game, picture, numbered, overlay, ending }: Props): JSX.Element {
  const text = restText().slide.original;
  const ref = useRef<HTMLDivElement>(null);
  const room = useSize(ref);
  const [settled, setSettled] = useState(false);
  const [endingHeight, setEndingHeight] = useState<number>();
  const grid = game.board.peek();
  const solved = game.solved.value;
  const aspect = aspectOf(picture, grid);

  const beside = room && withOriginal(room, aspect);
  useLayoutEffect(() => {
    overlay.needed.value = !beside;
  }, [!beside]);
  const during = (slideSettings.original.value && beside) || (room && boardAlone(room, aspect));
  const layout = solved ? room && withEnding(room, aspect, endingHeight) : during;

  return (
    <div ref={ref} class="slide-table">
      {layout && (
        <div
          class={settled ? 'slide-place settled' : 'slide-place'}
          style={placed(layout.board)}
          onTransitionEnd={() => setSettled(true)}
        >
          <SlideBoard
            board={game.board}
            picture={picture}
            numbered={numbered}
            size={layout.board}
            hint={game.adviser.hint}
            onSlide={(piece) => game.slide(piece)}
          />
          {!solved && !beside && overlay.shown.value && (
            <button
              type="button"
              class="slide-original over"
              aria-label={text.hide}
              onClick={() => {
                overlay.shown.value = false;
              }}
            >
              <Original picture={picture} grid={grid} aspect={aspect} />
            </button>
          )}
        </div>
      )}
      {layout?.aside && (
        <div key={solved} class={solved ? 'slide-aside' : 'slide-original'} style={placed(layout.aside)}>
          {solved ? (
            <Measured onHeight={setEndingHeight}>{ending}</Measured>
          ) : (
            <Original picture={picture} grid={grid} aspect={aspect} />
          )}
        </div>
      )}
    </div>
  );
}

function Measured(props: { onHeight: (height?: number) => void; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const height = useSize(ref)?.height;
  // A pixel more, since the measure is rounded. After the paint, since the new room may change what was measured.
  useEffect(() => props.onHeight(height && height + 1), [height]);
  return <div ref={ref}>{props.children}</div>;
}

function Original({ picture, grid, aspect }: { picture: Picture; grid: Grid; aspect: number }): JSX.Element {
  const { label } = restText().slide.original;
  if (picture.image) return <img src={picture.image.src} alt={label} draggable={false} />;
  return <Diagram board={solvedBoard(grid.rows, grid.columns)} aspect={aspect} label={label} />;
}
