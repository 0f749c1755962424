import type { Size } from '../../../lib/geometry.ts';
import type { Shape } from '../puzzle.ts';
import { layOutWords } from '../text/layout.ts';
import { tileMeasure } from '../text/measure.ts';
import { layoutOf } from './drawing.ts';

/** What a game leaves of a usual phone, which is what a gift will be opened on. */
export const PHONE_ROOM: Size = { width: 390, height: 636 };

/** Whether a shape with these texts on its tiles is larger than its room. */
export function isCramped(shape: Shape, texts: readonly string[], room: Size): boolean {
  return (
    texts.length > 0 && layOutWords(layoutOf(shape), room, { texts, measure: tileMeasure() }, true).zoomable
  );
}
