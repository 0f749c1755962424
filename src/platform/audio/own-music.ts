import { signal } from '@preact/signals';
import { settings } from '../settings.ts';
import { listMedia, type Media, readMedia, removeMedia, replaceMusic } from '../storage/media.ts';
import { toMegabytes } from '../storage/megabytes.ts';
import { canPlay, setOwnMusic } from './index.ts';

export const MOST_MUSIC_MEGABYTES = 53;

/** Why a file cannot be the music. */
export type MusicProblem = { kind: 'empty' | 'unplayable' } | { kind: 'too-large'; megabytes: number };

/** The player's own background music, once `loadOwnMusic` has found it. */
export const ownMusic = signal<Media | undefined>(undefined);

/** Hands the stored music, if there is any, to the audio service. */
export async function loadOwnMusic(): Promise<void> {
  const [media] = await listMedia('music', 1);
  if (media?.id === ownMusic.peek()?.id) return;
  const file = media && (await readMedia(media.id));
  ownMusic.value = file && media;
  setOwnMusic(file);
}

/** Where it gives a problem, or storage throws a `MediaError`, the previous music stays. */
export async function chooseOwnMusic(file: File): Promise<MusicProblem | undefined> {
  const megabytes = toMegabytes(file.size);
  if (megabytes === 0) return { kind: 'empty' };
  if (megabytes > MOST_MUSIC_MEGABYTES) return { kind: 'too-large', megabytes };
  if (!(await canPlay(file))) return { kind: 'unplayable' };
  await replaceMusic({ name: file.name, type: file.type }, await file.arrayBuffer());
  await loadOwnMusic();
  settings.music.choose(true);
  return undefined;
}

export async function removeOwnMusic(): Promise<void> {
  const media = ownMusic.peek();
  if (media) await removeMedia(media.id);
  await loadOwnMusic();
}
