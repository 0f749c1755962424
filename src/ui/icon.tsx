import type { JSX } from 'preact';
import { iconUrl } from './art.ts';
import type { IconName } from './art-names.ts';

/** A picture beside words that already say what it means. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return <img class="icon" src={iconUrl(name)} alt="" draggable={false} />;
}

const GLYPHS = {
  back: 'M15 4l-8 8 8 8',
  forward: 'M9 4l8 8-8 8',
  close: 'M5 5l14 14M19 5L5 19',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4',
  again: 'M20 4v5h-5M20 9a8.5 8.5 0 10.2 5',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  list: 'M4 6h0M9 6h11M4 12h0M9 12h11M4 18h0M9 18h11',
  play: 'M7 4l13 8-13 8z',
  download: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  stop: 'M6 6h12v12H6z',
  zoomIn: 'M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6M10 7v6',
  zoomOut: 'M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7 10h6',
};

export type GlyphName = keyof typeof GLYPHS;

/** A line drawing in the colour of the text. */
export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
