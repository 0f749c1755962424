import { LOOP, loadSound } from './sounds.ts';

export interface Track {
  /** Called again on every gesture, so a start that failed or was refused gets another try. */
  play(): void;
  pause(): void;
  /** Frees the track's memory for good. */
  close(): void;
}

const FADE_IN_SECONDS = 0.02;

export function openTune(context: AudioContext, output: AudioNode): Track {
  const source = new AudioBufferSourceNode(context, {
    loop: true,
    loopStart: LOOP.margin,
    loopEnd: LOOP.margin + LOOP.length,
  });
  const fade = new GainNode(context, { gain: 0 });
  let state: 'idle' | 'loading' | 'playing' | 'closed' = 'idle';

  function start(buffer: AudioBuffer): void {
    if (state === 'closed') return;
    state = 'playing';
    source.buffer = buffer;
    source.connect(fade).connect(output);
    fade.gain.setTargetAtTime(1, context.currentTime, FADE_IN_SECONDS);
    source.start(0, LOOP.margin);
  }

  return {
    play(): void {
      if (state !== 'idle') return;
      state = 'loading';
      loadSound(context, 'tune').then(start, () => {
        if (state === 'loading') state = 'idle';
      });
    },
    // The tune keeps its place by itself while the context is suspended.
    pause(): void {},
    close(): void {
      if (state === 'playing') source.stop();
      state = 'closed';
      fade.disconnect();
    },
  };
}

/** Streamed by an element, since a decoded song takes 21 MB a minute. If it breaks, the tune takes over. */
export function openOwnMusic(context: AudioContext, output: AudioNode, file: Blob): Track {
  const element = new Audio(URL.createObjectURL(file));
  element.loop = true;
  // iOS ignores an element's `volume`, so the sound goes through the music's gain instead.
  const source = context.createMediaElementSource(element);
  source.connect(output);
  let fallback: Track | undefined;
  element.onerror = (): void => {
    fallback ??= openTune(context, output);
    fallback.play();
  };

  return {
    play(): void {
      if (fallback) fallback.play();
      else if (element.paused) element.play().catch(() => undefined);
    },
    pause: (): void => element.pause(),
    close(): void {
      fallback?.close();
      source.disconnect();
      closeElement(element);
    },
  };
}

function closeElement(element: HTMLAudioElement): void {
  const url = element.src;
  element.onerror = null;
  element.removeAttribute('src');
  element.load();
  URL.revokeObjectURL(url);
}
