import { leadingSilence, playbackRate } from './samples.ts';
import { EFFECTS, type Effect, loadSound } from './sounds.ts';

/** Any later, and a sound no longer seems to come from the tap that caused it. */
const LATE_MS = 300;

export class Effects {
  readonly #output: GainNode;
  readonly #context: AudioContext;
  readonly #buffers = new Map<Effect, Promise<AudioBuffer | undefined>>();
  readonly #sounding = new Set<AudioBufferSourceNode>();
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
    // The first sound brings the others. Fetched any sooner, they would hold up the first board.
    if (this.#buffers.size === 0) for (const each of [name, ...EFFECTS]) this.#load(each);
    // Sounds started on a stopped context would pile up, and all come out together.
    const [buffer] = await Promise.all([this.#load(name), context.state === 'running' || this.#resumed()]);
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

  #load(name: Effect): Promise<AudioBuffer | undefined> {
    const buffer =
      this.#buffers.get(name) ??
      loadSound(this.#context, name).catch(() => {
        this.#buffers.delete(name);
        return undefined;
      });
    this.#buffers.set(name, buffer);
    return buffer;
  }
}
