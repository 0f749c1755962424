import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../../ui/hooks.ts';
import { paintingUrl } from '../../ui/paintings.ts';
import { slideSettings } from '../settings.ts';
import { FIRST_PICTURE } from './ids.ts';
import { closePicture, openPicture, openUsualPicture, type Picture } from './picture.ts';

/** The picture `given`, or else the player's usual one. One that could not be fetched is shown as soon as it comes. */
export function usePicture(given?: string): Picture | undefined {
  const id = given ?? (slideSettings.picture.value || FIRST_PICTURE);
  const [tries, setTries] = useState(0);
  const picture = useLoaded(() => (given ? openPicture : openUsualPicture)(id), [id, tries], closePicture);
  const arrived = picture?.awaited && paintingUrl(picture.awaited);
  useEffect(() => {
    if (arrived) setTries(tries + 1);
  }, [arrived]);
  return picture;
}
