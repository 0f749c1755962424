/** Longer than a sleepy Bluetooth speaker takes to start. */
const STUCK_AFTER_MS = 1500;

let context: AudioContext | undefined;
/** The context's clock at the last gesture that saw it move. */
let reading: { clock: number; at: number } | undefined;

/** Must run inside a gesture, before anything is awaited: iOS starts sound nowhere else. */
export function unlockContext(): AudioContext {
  if (context && isStuck(context)) {
    context.close().catch(ignore);
    context = undefined;
    reading = undefined;
  }
  context ??= createContext();
  if (reading?.clock !== context.currentTime) reading = { clock: context.currentTime, at: performance.now() };
  setRunning(true);
  return context;
}

/** Never awaited: on iOS `resume()` can hang. The next gesture tries again. */
export function setRunning(running: boolean): void {
  if (!running) reading = undefined;
  (running ? context?.resume() : context?.suspend())?.catch(ignore);
}

/** After a call or a lock, iOS may leave a context in any state with its clock stopped for good. */
function isStuck({ state, currentTime }: AudioContext): boolean {
  if (state === 'closed') return true;
  return reading?.clock === currentTime && performance.now() - reading.at > STUCK_AFTER_MS;
}

function createContext(): AudioContext {
  // Ambient sound mixes with other apps' instead of stopping it, and obeys the silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
  return new AudioContext();
}

function ignore(): void {}
