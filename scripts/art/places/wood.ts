import { below, chapterPicture, placeBackdrop, sky, standing } from '../scenes/stage.ts';
import { shape } from '../svg.ts';

export function picture(): string {
  return chapterPicture(
    sky(500, '#55b9f5', '#fff6d6'),
    shape(below('M0 500H900'), '#6fbf55'),
    standing('cow', 450, 800, 500),
  );
}

export function backdrop(): string {
  return placeBackdrop(sky(300, '#55b9f5', '#c4eeff'), shape(below('M0 260H1600'), '#4f9f50'));
}
