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
import { Icon } from '../../../../ui/icon.tsx';
import { Overlay } from '../overlay.tsx';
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
          <Floor view={view} />
        </Overlay>
        {children}
      </div>
      <Announcer words={words} />
    </div>
  );
}

function Floor({ view }: { view: GameView }): JSX.Element {
  const board = view.game.board.value;
  const chicks = chicksOf(board);
  const columns = chicks.map((cell) => cell % board.columns);
  const down = countDown(board);
  const across = (column: number): { left: string } => ({
    left: `${(100 * (column + 0.5)) / board.columns}%`,
  });
  // The picture looks to the left, so she stands to the right of the last nest.
  const henAt = Math.min(Math.max(...columns) + 1.3, board.columns - 0.9);
  return (
    <div class="floor">
      {chicks.map((cell, index) => (
        <span key={columns[index]} class="nest" style={across(columns[index])}>
          <Nest />
          {isOnFloor(board, cell) && [0, 1, 2].map((heart) => <Icon key={heart} name="red-heart" />)}
        </span>
      ))}
      <span key={down} class={down > 0 ? 'hen glad' : 'hen'} style={across(henAt)}>
        <Icon name="chicken" />
      </span>
    </div>
  );
}

function Nest(): JSX.Element {
  return (
    <svg viewBox="0 0 100 46" aria-hidden="true">
      <path fill="#8a5522" stroke="#4a2a0e" stroke-width="3" d="M4 8q46 12 92 0c0 24-20 36-46 36S4 32 4 8z" />
      <path
        fill="none"
        stroke="#e9b55c"
        stroke-width="4"
        stroke-linecap="round"
        d="M2 6l30 9m-8-6 40 6m-8 0 42-9M12 21l34 7m-8-7 48 1M26 34l28 3m-2-7 26-1"
      />
    </svg>
  );
}
