import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { faceOf } from '../../../../engine/link/rules.ts';
import type { StandIn } from '../../../../link/board/view.ts';
import type { GameView } from '../../../../link/screen/view.ts';
import { restText } from '../../../../locales/text.ts';
import { Announcer, useCues } from '../../../../play/screen/feedback.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import type { Kind } from '../kind.ts';
import { missesOf } from '../mode.ts';
import { MemoryGame } from './game.ts';
import { HintTool } from './hint-tool.tsx';

const BACK: StandIn = { name: () => restText().stops.memory.faceDown };

export const memory: Kind = {
  parts: {
    // Turning the phone must not move what has been learnt.
    upright: () => 'always',
    marks: (game) => ({
      standIns: game.board.value.cells.map((_, cell) =>
        game instanceof MemoryGame && game.isFaceDown(cell) ? BACK : undefined,
      ),
      twins: undefined,
      secret: true,
    }),
    wonTitle: () => restText().stops.memory.won,
    Table: SpokenTable,
    Tools: HintTool,
  },
  standing: (game) => restText().stops.memory.misses(missesOf(game)),
  goals({ par }) {
    const { stops, goals } = restText();
    return { win: stops.memory.goal, unaided: goals.noHint, par: stops.memory.par(par) };
  },
  Emblem: () => <Icon name="flower-playing-cards" />,
};

/** Tells a screen reader of a second tile, which others see for a moment. */
function SpokenTable({ view, children }: { view: GameView; children: ComponentChildren }): JSX.Element {
  const { game, faces } = view;
  const words = useSignal('');
  useCues(game.cues, () => {
    words.value = '';
  });
  useLayoutEffect(() => {
    if (!(game instanceof MemoryGame)) return;
    return game.mismatches.listen((cell) => {
      words.value = restText().stops.memory.mismatch(
        faces.peek()[faceOf(game.board.peek().cells[cell])].name(),
      );
    });
  }, [game]);
  return (
    <>
      {children}
      <Announcer words={words} />
    </>
  );
}
