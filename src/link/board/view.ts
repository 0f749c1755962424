import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { EMPTY, faceOf, isTile, type Move } from '../../engine/link/rules.ts';
import type { Size } from '../../ui/use-size.ts';
import type { LinkGame } from '../game.ts';
import type { LinkParts } from '../screen/parts.ts';
import { linkSettings } from '../settings.ts';
import type { TileSetId } from '../tile-sets.ts';
import { type Face, facesFor, type OwnFace } from './faces.ts';
import { type Layout, layOut } from './layout.ts';
import { WHOLE, type Zoom } from './zoom.ts';

/** What the parts of the screen share about one board, beyond the game itself. */
export interface BoardView {
  game: LinkGame;
  faces: ReadonlySignal<readonly Face[]>;
  /** The player's photos, by the face that each stands in for. */
  ownFaces: Signal<readonly (OwnFace | undefined)[]>;
  /** The room that the board has, and how it lies there; undefined until it is measured. */
  room: Signal<Size | undefined>;
  layout: ReadonlySignal<Layout | undefined>;
  zoom: Signal<Zoom>;
  /** The grid's one tab stop. */
  cursor: Signal<number>;
  /** Whether this is a first-time player, and the pair that they are led through. */
  coaching: ReadonlySignal<boolean>;
  lesson: ReadonlySignal<Move | undefined>;
  /** The pair whose path is on show. */
  lit: ReadonlySignal<Move | undefined>;
  /** The face whose tiles all light up. */
  twins: ReadonlySignal<number | undefined>;
}

export function viewOf(game: LinkGame, tileSet: TileSetId, teach?: LinkParts['teach']): BoardView {
  const opening = game.history.opening.board;
  const room = signal<Size | undefined>(undefined);
  const ownFaces: BoardView['ownFaces'] = signal([]);
  const coaching = computed(() => !teach && !linkSettings.coached.value && game.stage.solution !== undefined);
  const lesson = computed(() => (coaching.value ? game.history.state.value.line?.[0] : teach?.(game)));
  return {
    game,
    faces: facesFor(tileSet, ownFaces),
    ownFaces,
    room,
    layout: computed(() => room.value && layOut(opening, room.value, opening.cells.includes(EMPTY))),
    zoom: signal(WHOLE),
    cursor: signal(Math.max(0, game.board.peek().cells.findIndex(isTile))),
    coaching,
    lesson,
    lit: computed(() => game.hint.value?.move ?? lesson.value),
    twins: computed(() => {
      const cell = game.selected.value;
      return linkSettings.lightTwins.value && cell !== undefined
        ? faceOf(game.board.value.cells[cell])
        : undefined;
    }),
  };
}
