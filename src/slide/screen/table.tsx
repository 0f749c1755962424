import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from '../../ui/hooks.ts';
import { SlideBoard } from '../board/board.tsx';
import type { SlideGame } from '../game.ts';
import type { Picture } from '../pictures/picture.ts';
import { slideSettings } from '../settings.ts';
import { type Box, boardAlone, withThumbnail } from './layout.ts';
import { aspectOf, Original, Thumbnail } from './original.tsx';

interface Props {
  game: SlideGame;
  picture: Picture;
  numbered: boolean;
  originalShown: Signal<boolean>;
  /** Set while the thumbnail is wanted and has no room here. */
  crowded: Signal<boolean>;
}

export const placed = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The board, with the thumbnail beside it. */
export function Table({ game, picture, numbered, originalShown, crowded }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const room = useSize(ref);
  const original = { picture, grid: game.board.peek(), shown: originalShown };
  const wanted = slideSettings.thumbnail.value;
  const layout = room && (wanted ? withThumbnail : boardAlone)(room, aspectOf(picture, original.grid));
  const homeless = wanted && layout !== undefined && !layout.thumbnail;
  useLayoutEffect(() => {
    crowded.value = homeless;
  }, [homeless]);

  return (
    <div ref={ref} class="slide-table">
      {layout && (
        <div style={placed(layout.board)}>
          <SlideBoard
            board={game.board}
            picture={picture}
            numbered={numbered}
            size={layout.board}
            hint={game.adviser.hint}
            onSlide={(piece) => game.slide(piece)}
          />
          <Original {...original} />
        </div>
      )}
      {layout?.thumbnail && (
        <div style={placed(layout.thumbnail)}>
          <Thumbnail {...original} />
        </div>
      )}
    </div>
  );
}
