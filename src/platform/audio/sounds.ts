// What the build, which synthesizes the sounds, and the page, which plays them, must agree on.

export const EFFECTS = [
  'select',
  'clear',
  'refuse',
  'hint',
  'shuffle',
  'low-time',
  'win',
  'lose',
  'slide',
  'bonus',
] as const;

export type Effect = (typeof EFFECTS)[number];
export type Sound = Effect | 'tune';

/**
 * In seconds. The tune's file repeats `margin` of the loop before and after it, so the loop points
 * hold however much silence a browser's MP3 decoder puts in front.
 */
export const LOOP = { length: 60, margin: 0.5 };

export function soundPath(sound: Sound): string {
  return `audio/${sound}.mp3`;
}

/** Not through `<audio>`: the offline cache ignores Range requests, which Safari's player insists on. */
export async function loadSound(context: AudioContext, sound: Sound): Promise<AudioBuffer> {
  const response = await fetch(soundPath(sound));
  return context.decodeAudioData(await response.arrayBuffer());
}
