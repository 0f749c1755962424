import { listPictures } from '../../../platform/pictures/library.ts';
import { slideSettings } from '../../../slide/settings.ts';
import { SCENES } from '../../../ui/art-names.ts';

/** Leaves the scenes a fair share of the turns. */
const PHOTOS_IN_TURN = 12;

/** Goes on to another picture, for someone who cannot use the chooser. The family's photos come soon. */
export async function turnToNextPicture(): Promise<void> {
  const photos = (await listPictures()).flatMap(({ media, removed }) => (removed ? [] : media.id));
  const ids = [SCENES[0], ...photos.slice(0, PHOTOS_IN_TURN), ...SCENES.slice(1)];
  const shown = Math.max(0, ids.indexOf(slideSettings.picture.peek()));
  slideSettings.picture.choose(ids[(shown + 1) % ids.length]);
}
