import type { ComponentChildren, JSX } from 'preact';
import { tileSize } from '../../../link/board/layout.ts';
import type { BoardView } from '../../../link/board/view.ts';

/** A box that lies exactly on the board, however that is zoomed. Put it in the same parent. */
export function Overlay({
  view,
  children,
}: {
  view: BoardView;
  children: ComponentChildren;
}): JSX.Element | null {
  const layout = view.layout.value;
  const { scale, x, y } = view.zoom.value;
  if (!layout) return null;
  const style = {
    ...tileSize(layout),
    width: `${layout.columns * layout.tile.width}px`,
    height: `${layout.rows * layout.tile.height}px`,
    transform: `translate(${x}px, ${y}px) scale(${scale})`,
  };
  return (
    <div class="stop-overlay" style={style} aria-hidden="true">
      {children}
    </div>
  );
}
