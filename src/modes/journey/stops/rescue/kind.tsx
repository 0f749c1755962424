import type { JSX } from 'preact';
import { chicksOf, dropLeft, isChick, isOnFloor } from '../../../../engine/link/rules.ts';
import type { StandIn } from '../../../../link/board/view.ts';
import type { LinkGame } from '../../../../link/game.ts';
import { restText } from '../../../../locales/text.ts';
import { Closeness } from '../../../../play/screen/ending-dialog.tsx';
import type { Kind } from '../kind.ts';
import { Chick, Heart, Hen, Nest } from './figures.tsx';
import './rescue.css';
import { Yard } from './yard.tsx';

const chick = (state: 'up' | 'down'): StandIn => ({
  name: () => restText().stops.rescue.chick[state],
  Picture: () => (
    <span class={`chick ${state}`}>
      <Chick glad={state === 'down'} />
    </span>
  ),
});
const [UP, DOWN] = [chick('up'), chick('down')];

export const rescue: Kind = {
  parts: {
    upright: () => 'always',
    marks: ({ board: { value: board } }) => ({
      standIns: board.cells.map((value, cell) =>
        isChick(value) ? (isOnFloor(board, cell) ? DOWN : UP) : undefined,
      ),
    }),
    wonTitle: ({ board }) => restText().stops.rescue.won(chicksOf(board.value).length),
    Table: Yard,
    Shortfall,
  },
  standing: ({ moves }) => restText().stops.rescue.pairs(moves.value),
  goals({ par }, { history }) {
    const { stops, goals } = restText();
    const chicks = chicksOf(history.opening.board).length;
    return { win: stops.rescue.goal(chicks), unaided: goals.unaided, par: stops.rescue.par(par) };
  },
  Emblem: ({ game }) => (
    <div class="reunion">
      <div class="brood">
        {chicksOf(game.board.value).map((cell, order) => (
          <span key={cell} class="chick down" style={{ '--order': order }}>
            <Chick glad />
          </span>
        ))}
        <Nest />
      </div>
      <Hen glad />
      <Heart />
    </div>
  ),
};

function Shortfall({ game }: { game: LinkGame }): JSX.Element {
  const left = dropLeft(game.board.value);
  const share = 1 - left / dropLeft(game.history.opening.board);
  return <Closeness share={share} words={restText().stops.rescue.short(left)} />;
}
