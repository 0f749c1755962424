import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../lib/geometry.ts';
import { useSize } from '../../ui/hooks.ts';
import { type Box, boardAlone, withThumbnail } from './layout.ts';
import { aspectOf, Original, type OriginalProps, Thumbnail } from './original.tsx';

interface Props extends OriginalProps {
  thumbnail: boolean;
  /** Set while the thumbnail is wanted and has no room here. */
  crowded: Signal<boolean>;
  /** Draws the board at a size. */
  children: (size: Size) => ComponentChildren;
}

export const placed = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** A board, with the thumbnail beside it. */
export function Table({ thumbnail, crowded, children, ...original }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const room = useSize(ref);
  const layout =
    room && (thumbnail ? withThumbnail : boardAlone)(room, aspectOf(original.picture, original.grid));
  const homeless = thumbnail && layout !== undefined && !layout.thumbnail;
  useLayoutEffect(() => {
    crowded.value = homeless;
  }, [homeless]);

  return (
    <div ref={ref} class="slide-table">
      {layout && (
        <div style={placed(layout.board)}>
          {children(layout.board)}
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

/** The thumbnail's place among the messages, for a table that is crowded. */
export function Dock(original: OriginalProps): JSX.Element {
  return (
    <div class="slide-dock" style={{ '--aspect': aspectOf(original.picture, original.grid) }}>
      <Thumbnail {...original} />
    </div>
  );
}
