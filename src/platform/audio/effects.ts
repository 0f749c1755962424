import { leadingSilence, playbackRate } from './samples.ts';
import { EFFECTS, type Effect, loadSound, placeOf } from './sounds.ts';

/** Any later, and a sound no longer seems to come from the tap that caused it. */
const LATE_MS = 300;

export class Effects {
  readonly #output: GainNode;
  readonly #context: AudioContext;
  readonly #sounding = new Set<AudioBufferSourceNode>();
  #buffers: Promise<Map<Effect, AudioBuffer> | undefined> | undefined;
  #on = false;

  constructor(context: AudioContext, output: GainNode) {
    this.#context = context;
    this.#output = output;
  }

  setOn(on: boolean): void {
    if (on === this.#on) return;
    this.#on = on;
    // Left alone, they would play out their ends when the context resumes.
    if (!on) for (const source of this.#sounding) source.stop();
  }

  async play(name: Effect, step: number, askedAt: number): Promise<void> {
    if (!this.#on) return;
    const context = this.#context;
    // Sounds started on a stopped context would pile up, and all come out together.
    const [buffers] = await Promise.all([this.#load(), context.state === 'running' || this.#resumed()]);
    const buffer = buffers?.get(name);
    if (!buffer || !this.#on || context.state !== 'running' || performance.now() - askedAt > LATE_MS) return;

    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: playbackRate(step) });
    source.onended = (): void => {
      source.disconnect();
      this.#sounding.delete(source);
    };
    this.#sounding.add(source);
    source.connect(this.#output);
    source.start(0, leadingSilence(buffer.getChannelData(0), buffer.sampleRate));
  }

  #resumed(): Promise<void> {
    return this.#context.resume().catch(() => undefined);
  }

  /** At the first sound: fetched any sooner, they would hold up the first board. */
  #load(): Promise<Map<Effect, AudioBuffer> | undefined> {
    this.#buffers ??= loadSound(this.#context, 'effects').then(
      (all) => new Map(EFFECTS.map((name) => [name, cut(all, name)])),
      () => (this.#buffers = undefined),
    );
    return this.#buffers;
  }
}

function cut(all: AudioBuffer, name: Effect): AudioBuffer {
  const { sampleRate } = all;
  const { start, end } = placeOf(name);
  const samples = all.getChannelData(0).subarray(start * sampleRate, end * sampleRate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
