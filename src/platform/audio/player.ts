import { Effects } from './effects.ts';
import { openOwnMusic, openTune, type Track } from './music.ts';
import { loudness } from './samples.ts';
import type { Effect } from './sounds.ts';

export interface AudioSettings {
  music: boolean;
  musicVolume: number;
  effects: boolean;
  effectsVolume: number;
}

export interface Player {
  /** Brings what sounds into line with what is wanted. Cheap when nothing changed. */
  update(context: AudioContext, hidden: boolean, settings: AudioSettings, ownMusic: Blob | undefined): void;
  play(name: Effect, step: number, askedAt: number): void;
}

/** The nodes of one context. A stuck context is replaced, and they with it. */
interface Mixer {
  context: AudioContext;
  musicGain: GainNode;
  effectsGain: GainNode;
  effects: Effects;
}

const GLIDE_SECONDS = 0.015;

export function createPlayer(): Player {
  let mixer: Mixer | undefined;
  let music: { track: Track; file: Blob | undefined } | undefined;

  return {
    update(context, hidden, settings, file): void {
      if (music && (!settings.music || music.file !== file || mixer?.context !== context)) {
        music.track.close();
        music = undefined;
      }
      if (mixer?.context !== context) mixer = createMixer(context, settings);
      const { musicGain, effectsGain, effects } = mixer;
      setVolume(musicGain, settings.musicVolume);
      setVolume(effectsGain, settings.effectsVolume);
      effects.setOn(settings.effects && !hidden);

      if (hidden) music?.track.pause();
      else if (settings.music) {
        music ??= {
          file,
          track: file ? openOwnMusic(context, musicGain, file) : openTune(context, musicGain),
        };
        music.track.play();
      }
    },
    play(name, step, askedAt): void {
      mixer?.effects.play(name, step, askedAt);
    },
  };
}

function createMixer(context: AudioContext, settings: AudioSettings): Mixer {
  const musicGain = new GainNode(context, { gain: loudness(settings.musicVolume) });
  const effectsGain = new GainNode(context, { gain: loudness(settings.effectsVolume) });
  musicGain.connect(context.destination);
  effectsGain.connect(context.destination);
  return { context, musicGain, effectsGain, effects: new Effects(context, effectsGain) };
}

/** Glides, because a jump in gain clicks. */
function setVolume({ gain, context }: GainNode, volume: number): void {
  gain.cancelScheduledValues(context.currentTime);
  gain.setTargetAtTime(loudness(volume), context.currentTime, GLIDE_SECONDS);
}
