import type { JSX } from 'preact';
import { playEffect } from '../../platform/audio/index.ts';
import { PIECES_PER_PICTURE } from '../../play/album.ts';
import type { Place } from '../../ui/art-names.ts';
import { paintingUrl } from '../../ui/paintings.ts';
import './picture.css';

/** By square, row by row: how many are uncovered before it. The middle comes before the corners. */
const TURNS = [8, 6, 9, 4, 1, 0, 5, 2, 7, 10, 3, 11];

interface Props {
  place: Place;
  /** How many are uncovered. */
  pieces: number;
  /** The last of them has just been won. */
  fresh?: boolean;
}

/** The words beside it say which picture it is, and how far it has come. */
export function ChapterPicture({ place, pieces, fresh }: Props): JSX.Element {
  const kindOf = (turn: number): string | undefined =>
    turn >= pieces ? 'covered' : fresh && turn === pieces - 1 ? 'fresh' : undefined;
  return (
    <span
      class={pieces === PIECES_PER_PICTURE ? 'chapter-picture whole' : 'chapter-picture'}
      data-pieces={pieces}
    >
      <img src={paintingUrl(place)} alt="" draggable={false} />
      {TURNS.map((turn) => (
        <i key={turn} class={kindOf(turn)}>
          {kindOf(turn) === 'fresh' && <b onAnimationStart={() => playEffect('piece')} />}
        </i>
      ))}
    </span>
  );
}
