import { type Sound, soundPath } from './sounds.ts';

/** Not through `<audio>`: the offline cache ignores Range requests, which Safari's player insists on. */
export async function loadSound(context: AudioContext, sound: Sound): Promise<AudioBuffer> {
  const response = await fetch(soundPath(sound));
  return context.decodeAudioData(await response.arrayBuffer());
}
