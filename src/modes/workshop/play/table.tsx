import { type Signal, useComputed, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Board } from '../../../engine/link/rules.ts';
import { cellElement } from '../../../link/board/cell.tsx';
import { shake } from '../../../link/board/glide.ts';
import { panTo } from '../../../link/board/zoom.ts';
import { pairsDealt } from '../../../link/screen/goals.ts';
import type { GameView } from '../../../link/screen/view.ts';
import { language } from '../../../locales/text.ts';
import { playEffect } from '../../../platform/audio/index.ts';
import { ease } from '../../../platform/settings.ts';
import { afterPaint, buzz, useCues } from '../../../play/screen/feedback.tsx';
import { useVoice } from '../../../play/screen/use-voice.ts';
import { Uncovered } from '../gift/message.tsx';
import type { Deck } from '../puzzle.ts';
import { asDeckGame, type DeckGame } from './game.ts';
import { languageOf, speakWords } from './voice.ts';
import './deck.css';

interface Props {
  view: GameView;
  deck: Deck;
  message: string;
  overflows: Signal<boolean>;
  children: ComponentChildren;
}

/** The board, over the message that it hides. It also says the words, and marks a wrong answer. */
export function DeckTable({ view, deck, message, overflows, children }: Props): JSX.Element {
  const game = asDeckGame(view.game);
  const table = useRef<HTMLDivElement>(null);
  const say = useVoice(speakWords.value || ease.speakNames.value);
  const layout = view.layout.value;

  const sayAt = (board: Board, cell: number): void => {
    const side = game.sideAt(board, cell);
    if ('text' in side)
      say(side.text, languageOf(side.text, game.lookAt(board, cell), deck, language.peek()));
  };
  useCues(game.cues, (cue) => {
    if (cue.type === 'select') sayAt(game.board.peek(), cue.cell);
    if (cue.type === 'clear') sayAt(cue.board, cue.move[1]);
  });
  useSignalEffect(() => {
    overflows.value = game.hasWords && Boolean(view.layout.value?.zoomable);
  });
  // On a board that is larger than its room, the tile to tap next may be out of sight.
  const wanted = useComputed(() => {
    const { lit, selected } = view.marks.value;
    return view.layout.value?.zoomable ? lit?.pair[lit.pair[0] === selected ? 1 : 0] : undefined;
  });
  useSignalEffect(() => {
    const cell = wanted.value;
    if (cell !== undefined) afterPaint(() => panTo(view, cell));
  });
  useSignalEffect(() => {
    const cells = game.mistake.value;
    if (!cells) return;
    afterPaint(() => {
      for (const cell of cells) shake(table.current && cellElement(table.current, cell));
      playEffect('refuse');
      buzz('refuse');
    });
  });

  return (
    <div ref={table} class={game.hasWords ? 'deck-table worded' : 'deck-table'}>
      {message && layout && (
        <div
          class="under-tiles"
          style={{
            width: `${layout.columns * layout.tile.width}px`,
            height: `${layout.rows * layout.tile.height}px`,
          }}
        >
          <Under game={game} message={message} />
        </div>
      )}
      {children}
    </div>
  );
}

function Under({ game, message }: { game: DeckGame; message: string }): JSX.Element {
  const { pairs, waiting, fresh } = game.round;
  // Pairs that come back do not count, or they would cover again what has been read.
  const covering = waiting.length + fresh * (1 - game.moves.value / pairsDealt(game));
  return <Uncovered message={message} share={1 - covering / pairs.length} />;
}
