import type { JSX } from 'preact';
import { findPath } from '../../engine/link/rules.ts';
import { artUrl } from '../../ui/art.ts';
import { centreOf, type Layout } from './layout.ts';
import { Trail } from './trail.tsx';
import type { BoardView } from './view.ts';

/** The path of a hint and, for a first-time player, the hand that points at the tile to tap. */
export function HintPath({ view, layout }: { view: BoardView; layout: Layout }): JSX.Element | null {
  const pair = view.lit.value;
  const path = pair && findPath(view.game.board.value, ...pair);
  if (!pair || !path) return null;
  const hand =
    view.lesson.value && centreOf(layout, view.game.selected.value === pair[0] ? pair[1] : pair[0]);
  return (
    <>
      <Trail layout={layout} path={path} kind="hint" />
      {hand && (
        <img
          key={`${hand.x} ${hand.y}`}
          // It comes from the middle of the board, so that the edge of the screen cannot hide it.
          class={2 * hand.y > layout.rows * layout.tile.height ? 'hand above' : 'hand'}
          src={artUrl('backhand-index-pointing-up')}
          alt=""
          style={{ translate: `${hand.x}px ${hand.y}px` }}
        />
      )}
    </>
  );
}
