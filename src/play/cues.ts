/** Moments of a game, for sound, motion and speech to follow. State never waits for them. */
export class Cues<Cue> {
  private readonly listeners = new Set<(cue: Cue) => void>();

  listen(listener: (cue: Cue) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  give(cue: Cue): void {
    for (const listener of this.listeners) listener(cue);
  }
}
