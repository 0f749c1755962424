// What the build, which synthesizes the sounds, and the page, which plays them, must agree on.

/** The effects travel in one file, in this order. */
export const EFFECT_SECONDS = {
  select: 0.16,
  clear: 0.7,
  refuse: 0.45,
  hint: 1,
  shuffle: 0.9,
  'low-time': 0.3,
  win: 2.6,
  lose: 2.2,
  slide: 0.2,
  bonus: 1,
  star: 0.7,
  piece: 0.5,
  chirp: 0.36,
  crack: 0.4,
  deal: 0.4,
  combo: 0.5,
};

export type Effect = keyof typeof EFFECT_SECONDS;
export const EFFECTS = Object.keys(EFFECT_SECONDS) as Effect[];

export const SOUNDS = ['effects', 'tune'] as const;
export type Sound = (typeof SOUNDS)[number];

/** After each effect. It is longer than the silence that any MP3 decoder puts in front of the file. */
const GAP_SECONDS = 0.15;

/** The part of the file that holds an effect and no other, in seconds. */
export function placeOf(effect: Effect): { start: number; end: number } {
  const room = (name: Effect): number => EFFECT_SECONDS[name] + GAP_SECONDS;
  const start = EFFECTS.slice(0, EFFECTS.indexOf(effect)).reduce((sum, name) => sum + room(name), 0);
  return { start, end: start + room(effect) };
}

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
