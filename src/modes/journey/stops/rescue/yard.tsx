import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../../../engine/link/rules.ts';
import { chicksOf, isOnFloor } from '../../../../engine/link/rules.ts';
import { cellElement } from '../../../../link/board/cell.tsx';
import type { GameView } from '../../../../link/screen/view.ts';
import { restText } from '../../../../locales/text.ts';
import { playEffect } from '../../../../platform/audio/index.ts';
import { prefersReducedMotion } from '../../../../platform/screen.ts';
import { Announcer, useCues } from '../../../../play/screen/feedback.tsx';
import { Overlay } from '../overlay.tsx';
import { Heart, Hen, Nest } from './figures.tsx';
import { RescueGame } from './game.ts';

const HOP = { transform: ['none', 'translateY(-22%) rotate(-8deg)', 'none'] };
const HOP_MS = 260;

const countDown = (board: Board): number => chicksOf(board).filter((cell) => isOnFloor(board, cell)).length;

/** The ground under a Rescue board: a nest below each chick, and the hen who waits for them. */
export function Yard({ view, children }: { view: GameView; children: ComponentChildren }): JSX.Element {
  const { game } = view;
  const ref = useRef<HTMLDivElement>(null);
  const words = useSignal('');

  useCues(game.cues, (cue) => {
    const board = game.board.peek();
    const landed = cue.type === 'clear' && countDown(board) > countDown(cue.board);
    words.value = landed ? restText().stops.rescue.landed(countDown(board), chicksOf(board).length) : '';
    if (landed) playEffect('chirp');
  });
  useLayoutEffect(() => {
    if (!(game instanceof RescueGame)) return;
    return game.pokes.listen((cell) => {
      playEffect('chirp');
      words.value = restText().stops.intros.rescue;
      if (ref.current && !prefersReducedMotion())
        cellElement(ref.current, cell)?.firstElementChild?.animate(HOP, HOP_MS);
    });
  }, [game]);

  return (
    <div class={view.layout.value?.zoomable ? 'yard cramped' : 'yard'} ref={ref}>
      <div class="yard-board">
        <Overlay view={view}>
          <div class="floor" />
        </Overlay>
        {children}
        <Overlay view={view}>
          <Nests view={view} />
        </Overlay>
      </div>
      <Announcer words={words} />
    </div>
  );
}

function Nests({ view }: { view: GameView }): JSX.Element {
  const board = view.game.board.value;
  const chicks = chicksOf(board);
  const columns = chicks.map((cell) => cell % board.columns);
  const down = countDown(board);
  const across = (column: number): { left: string } => ({
    left: `${(100 * (column + 0.5)) / board.columns}%`,
  });
  // She stands beside the last nest, and looks to the left: on its right if there is room, or else before it.
  const last = Math.max(...columns);
  const henAt = last + 2 < board.columns ? last + 1.3 : last - 1;
  return (
    <div class="nests">
      {chicks.map((cell, index) => (
        <span key={columns[index]} class="nest" style={across(columns[index])}>
          <Nest />
          {isOnFloor(board, cell) && [0, 1, 2].map((heart) => <Heart key={heart} />)}
        </span>
      ))}
      <span key={down} class={down > 0 ? 'hen glad' : 'hen'} style={across(henAt)}>
        <Hen glad={down > 0} />
      </span>
    </div>
  );
}
