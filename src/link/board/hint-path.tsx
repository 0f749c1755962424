import type { JSX } from 'preact';
import { findPath } from '../../engine/link/rules.ts';
import { iconUrl } from '../../ui/art.ts';
import { type Layout, placeOf } from './layout.ts';
import { Spot } from './spot.tsx';
import { Trail } from './trail.tsx';
import type { BoardView } from './view.ts';

/** The path of a hint and, for a first-time player, the hand that points at the tile to tap. */
export function HintPath({ view, layout }: { view: BoardView; layout: Layout }): JSX.Element | null {
  const { lit, hand: pointedAt } = view.marks.value;
  const path = lit && findPath(view.position.value.board, ...lit.pair);
  if (!path) return null;
  return (
    <>
      <Trail layout={layout} path={path} kind="hint" />
      {pointedAt !== undefined && <Hand key={pointedAt} layout={layout} cell={pointedAt} />}
    </>
  );
}

function Hand({ layout, cell }: { layout: Layout; cell: number }): JSX.Element {
  const { x, y } = placeOf(layout, cell);
  // It comes from the middle of the board, so that the edge of the screen cannot hide it.
  const from = `${2 * x < layout.columns ? 1 : -1}, ${2 * y < layout.rows ? 1 : -1}`;
  return (
    <Spot layout={layout} cell={cell} class="pointed">
      <img class="hand" src={iconUrl('backhand-index-pointing-up')} alt="" style={{ '--from': from }} />
    </Spot>
  );
}
