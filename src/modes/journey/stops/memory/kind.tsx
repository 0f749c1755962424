import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { faceOf, isTile } from '../../../../engine/link/rules.ts';
import { facesFor } from '../../../../link/board/faces.ts';
import { Tile } from '../../../../link/board/tile.tsx';
import type { LinkGame } from '../../../../link/game.ts';
import type { Stop } from '../list.ts';
import './memory.css';
import type { StandIn } from '../../../../link/board/view.ts';
import type { GameView } from '../../../../link/screen/view.ts';
import { restText } from '../../../../locales/text.ts';
import { Announcer, useCues } from '../../../../play/screen/feedback.tsx';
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
  Emblem: Found,
};

/** One of each pair that was found, turned up one after another. */
function Found({ game, stop }: { game: LinkGame; stop: Stop }): JSX.Element {
  const faces = useMemo(() => facesFor(stop.place, signal([])), []).value;
  const found = [...new Set(game.history.opening.board.cells.filter(isTile).map(faceOf))];
  return (
    <div class="found" style={{ '--across': Math.ceil(Math.sqrt(found.length)) }}>
      {found.map((face, order) => (
        <span key={face} style={{ '--order': order }}>
          <Tile size={{ width: 1, height: 1 }} face={faces[face]} />
        </span>
      ))}
    </div>
  );
}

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
