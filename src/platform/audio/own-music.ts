import { signal } from '@preact/signals';
import { settings } from '../settings.ts';
import {
  type Listed,
  listWithRemoved,
  type Media,
  makeNewest,
  putBackMedia,
  readMedia,
  removeMedia,
  replaceMusic,
} from '../storage/media.ts';
import { toMegabytes } from '../storage/megabytes.ts';
import { setOwnMusic } from './index.ts';
import { judgeMusic } from './judge.ts';

export type { Media };

export const MOST_MUSIC_MEGABYTES = 53;

/** Why a file cannot be the music. */
export type MusicProblem =
  { kind: 'empty' | 'unplayable' | 'soundless' } | { kind: 'too-large'; megabytes: number };

/** The player's own background music, once `loadOwnMusic` has found it: the newest that is kept. */
export const ownMusic = signal<Media | undefined>(undefined);
/** The rest: kept beside it by a restore, or removed and able to be put back. */
export const otherMusic = signal<readonly Listed[]>([]);

/** The ids of music that was playing when it went, and so plays again when it is put back. */
const interrupted = new Set<string>();
/** Loads take turns, so that a slow one cannot overwrite what a later one found. */
let lastLoad: Promise<void> = Promise.resolve();

/** Hands the stored music, if there is any, to the audio service. */
export function loadOwnMusic(): Promise<void> {
  lastLoad = lastLoad.then(load, load);
  return lastLoad;
}

async function load(): Promise<void> {
  const listed = await listWithRemoved('music');
  const kept = listed.filter(({ removed }) => !removed).map(({ media }) => media);
  const place = await playFirstReadable(kept);
  const passed = place < 0 ? kept : kept.slice(0, place + 1);
  ownMusic.value = kept[place];
  otherMusic.value = listed.filter(({ media }) => !passed.includes(media));
}

/** Gives its place in the list, or -1. */
async function playFirstReadable(kept: readonly Media[]): Promise<number> {
  for (const [place, { id }] of kept.entries()) {
    if (id === ownMusic.peek()?.id) return place;
    const file = await readMedia(id);
    if (!file) continue;
    setOwnMusic(file);
    return place;
  }
  setOwnMusic(undefined);
  return -1;
}

/** Where it gives a problem, or storage throws a `MediaError`, the previous music stays. */
export async function chooseOwnMusic(file: File): Promise<MusicProblem | undefined> {
  const megabytes = toMegabytes(file.size);
  if (megabytes === 0) return { kind: 'empty' };
  if (megabytes > MOST_MUSIC_MEGABYTES) return { kind: 'too-large', megabytes };
  const verdict = await judgeMusic(file);
  if (verdict !== 'playable') return { kind: verdict };
  await replaceMusic({ name: file.name, type: file.type }, await file.arrayBuffer());
  const replaced = ownMusic.peek();
  if (replaced) interrupted.add(replaced.id);
  await loadOwnMusic();
  settings.music.choose(true);
  return undefined;
}

export async function playMusic(id: string): Promise<void> {
  await makeNewest(id);
  await loadOwnMusic();
  settings.music.choose(true);
}

export async function removeMusic(id: string): Promise<void> {
  await removeMedia(id);
  if (id === ownMusic.peek()?.id) interrupted.add(id);
  await loadOwnMusic();
}

/** Music that has taken its place meanwhile is kept beside it. */
export async function putBackMusic(id: string): Promise<void> {
  await putBackMedia(id);
  try {
    if (interrupted.delete(id)) await makeNewest(id);
  } finally {
    await loadOwnMusic();
  }
}
