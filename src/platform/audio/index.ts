// All that the page loads up front. The player and the sounds come when the first sound is due.
import { setRunning, unlockContext } from './context.ts';
import type { AudioSettings, Player } from './player.ts';
import type { Effect } from './sounds.ts';

export type { AudioSettings, Effect };

/** A touch `pointerdown` does not count as a gesture, and older iOS counts only the last three. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];

let settings: AudioSettings = { music: false, musicVolume: 1, effects: true, effectsVolume: 1 };
let ownMusic: Blob | undefined;
let touched = false;
let context: AudioContext | undefined;
let player: Player | undefined;
let loading: Promise<void> | undefined;

export function startAudio(): void {
  if (typeof AudioContext === 'undefined') return;
  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true, passive: true });
  document.addEventListener('visibilitychange', refresh);
}

/** Volumes run from 0 to 1. */
export function configureAudio(next: AudioSettings): void {
  settings = next;
  // The tap that switches sound on is itself the gesture that may start it.
  if (touched && !context) onGesture();
  else refresh();
}

/** Plays `music` in place of the built-in tune. */
export function setOwnMusic(music: Blob | undefined): void {
  ownMusic = music;
  refresh();
}

/** `step` raises the pitch along the tune's scale, up to seven steps. */
export function playEffect(name: Effect, step = 0): void {
  const askedAt = performance.now();
  if (player) player.play(name, step, askedAt);
  else if (settings.effects && touched) void loadPlayer().then(() => player?.play(name, step, askedAt));
}

function isWanted(): boolean {
  return !document.hidden && (settings.music || settings.effects);
}

function onGesture(): void {
  touched = true;
  if (!isWanted()) return;
  context = unlockContext();
  refresh();
}

function loadPlayer(): Promise<void> {
  loading ??= import('./player.ts').then(
    ({ createPlayer }) => {
      player = createPlayer();
      refresh();
    },
    // The game goes on in silence, and the next sound tries again.
    () => (loading = undefined),
  );
  return loading;
}

function refresh(): void {
  if (!context) return;
  setRunning(isWanted());
  if (settings.music) void loadPlayer();
  player?.update(context, document.hidden, settings, ownMusic);
}
