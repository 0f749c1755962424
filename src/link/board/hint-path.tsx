import type { JSX } from 'preact';
import { findPath } from '../../engine/link/rules.ts';
import { iconUrl } from '../../ui/art.ts';
import { centreOf, type Layout } from './layout.ts';
import { Trail } from './trail.tsx';
import type { BoardView } from './view.ts';

/** The path of a hint and, for a first-time player, the hand that points at the tile to tap. */
export function HintPath({ view, layout }: { view: BoardView; layout: Layout }): JSX.Element | null {
  const { lit, hand: pointedAt } = view.marks.value;
  const path = lit && findPath(view.position.value.board, ...lit.pair);
  if (!path) return null;
  const hand = pointedAt === undefined ? undefined : centreOf(layout, pointedAt);
  return (
    <>
      <Trail layout={layout} path={path} kind="hint" />
      {hand && (
        <img
          key={`${hand.x} ${hand.y}`}
          // It comes from the middle of the board, so that the edge of the screen cannot hide it.
          class={2 * hand.y > layout.rows * layout.tile.height ? 'hand above' : 'hand'}
          src={iconUrl('backhand-index-pointing-up')}
          alt=""
          style={{ left: `${hand.x}px`, top: `${hand.y}px` }}
        />
      )}
    </>
  );
}
