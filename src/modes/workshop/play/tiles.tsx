import { computed, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Face, facesOf, listOf, type PictureProps } from '../../../link/board/faces.ts';
import { Framed } from '../../../link/board/photo-faces.tsx';
import type { BoardView } from '../../../link/board/view.ts';
import { language, restText } from '../../../locales/text.ts';
import { readKeptPicture } from '../../../platform/pictures/library.ts';
import { textsOf } from '../decks/pairs.ts';
import type { Pair, Side } from '../save.ts';
import { fitText, LINE_HEIGHT, type Measure, SMALLEST_TEXT } from '../text/fit.ts';
import { layOutWords } from '../text/layout.ts';
import { tileMeasure } from '../text/measure.ts';
import type { DeckGame } from './game.ts';

/** By side, never by pair, which would give the answer away. */
const GROUNDS = ['#fffaf0', '#ffe27a'];

/** Draws the sides of a screen's decks. Its photos are read as they are first shown, and kept until it is closed. */
export class DeckTiles {
  /** Whether the board is larger than its room. */
  readonly overflows = signal(false);
  private readonly photos = new Map<string, Signal<string | undefined>>();
  private readonly measure = computed((): Measure => language.value && tileMeasure());

  /** `number` names a photo that has no label. A deck of equal pictures keeps their own grounds, as in any other mode. */
  faceOf(pair: Pair, look: number, number: number, unlike = true): Face {
    const side = pair[look];
    const face = this.draw(side, number);
    const ground = unlike || !face.ground ? (): string => GROUNDS[unlike ? look : 0] : face.ground;
    return {
      ...face,
      ground,
      get label(): string | undefined {
        return unlike ? face.name() : undefined;
      },
    };
  }

  onBoard(game: DeckGame, usual: BoardView, shaped: boolean): Pick<BoardView, 'lookAt' | 'layout'> {
    const { pairs, faces } = game.round;
    const dealt = faces.map((place) => pairs[place]);
    const looks = dealt.map((pair, face) =>
      pair.map((_, look) => this.faceOf(pair, look, face + 1, game.hasWords)),
    );
    const texts = textsOf(dealt);
    const layout = computed(() => {
      const room = usual.room.value;
      return room && layOutWords(usual.opening, room, { texts, measure: this.measure.value }, shaped);
    });
    return {
      lookAt: (board, cell) => looks[game.faceAt(board, cell)][game.lookAt(board, cell)],
      layout: texts.length > 0 ? layout : usual.layout,
    };
  }

  close(): void {
    for (const url of this.photos.values()) URL.revokeObjectURL(url.peek() ?? '');
    this.photos.clear();
  }

  private draw(side: Side, number: number): Omit<Face, 'ground'> & Partial<Face> {
    if ('text' in side) {
      const Picture = (props: PictureProps): JSX.Element => (
        <Writing {...props} text={side.text} measure={this.measure.value} />
      );
      return { url: () => undefined, name: () => side.text, Picture };
    }
    if ('photo' in side) {
      const name = (): string => side.label || restText().photos.album.photo(number);
      return { url: () => this.photoUrl(side.photo), name, Picture: Framed };
    }
    const faces = facesOf(side.set);
    const listed = (): Face | undefined =>
      faces[listOf(side.set).findIndex(([name]) => name === side.picture)];
    return {
      url: () => listed()?.url(),
      name: () => listed()?.name() ?? '',
      ground: () => listed()?.ground() ?? GROUNDS[0],
    };
  }

  private photoUrl(id: string): string | undefined {
    const known = this.photos.get(id);
    if (known) return known.value;
    const url = signal<string | undefined>(undefined);
    this.photos.set(id, url);
    void readKeptPicture(id).then((blob) => {
      if (blob && this.photos.has(id)) url.value = URL.createObjectURL(blob);
    });
    return url.value;
  }
}

/** Scaled back to pixels, so that the size of the text is its true one. */
function Writing({
  text,
  measure,
  top,
  size: tile,
}: PictureProps & { text: string; measure: Measure }): JSX.Element {
  const { lines, size } = fitText(text, tile, measure) ?? { lines: [text], size: SMALLEST_TEXT };
  const middle = `${top.x + top.width / 2} ${top.y + top.height / 2}`;
  return (
    <g
      class="tile-words"
      font-size={size}
      transform={`translate(${middle}) scale(${100 / Math.min(tile.width, tile.height)})`}
    >
      {lines.map((line, index) => (
        <text key={index} y={size * ((index - (lines.length - 1) / 2) * LINE_HEIGHT + 0.36)}>
          {line}
        </text>
      ))}
    </g>
  );
}
