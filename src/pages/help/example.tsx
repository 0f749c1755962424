import type { JSX } from 'preact';
import { findPath, isTile, parseBoard, whyNot } from '../../engine/link/rules.ts';
import { facesOf } from '../../link/board/faces.ts';
import { type Layout, RING, tileSize } from '../../link/board/layout.ts';
import { Tile } from '../../link/board/tile.tsx';
import { Trail } from '../../link/board/trail.tsx';

/** A small board with the path between its two `A` tiles, found by the rules and drawn as the game draws it. */
export function Example({ board: notation, caption }: { board: string; caption: string }): JSX.Element {
  const board = parseBoard(notation);
  const layout: Layout = {
    ...board,
    turned: false,
    lane: { x: RING / 2, y: RING / 2 },
    zoomable: false,
    tile: { width: 36, height: 40 },
  };
  const pair = [board.cells.indexOf(0), board.cells.lastIndexOf(0)] as const;
  const why = whyNot(board, ...pair);
  const links = findPath(board, ...pair) !== undefined;
  const faces = facesOf('animals');
  return (
    <figure class="example">
      <div aria-hidden="true">
        <div class="link-lens" style={{ ...tileSize(layout), '--columns': board.columns }}>
          {board.cells.map((value, cell) => (
            <div key={cell} class={value === 0 ? 'cell selected' : 'cell'}>
              {isTile(value) && <Tile size={layout.tile} face={faces[value]} />}
            </div>
          ))}
          {why.kind === 'turns' && (
            <Trail layout={layout} path={why.path} kind={links ? 'still' : 'wrong'} numbered={!links} />
          )}
        </div>
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
