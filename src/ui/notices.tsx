import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bootText } from '../locales/text.ts';
import { ease } from '../platform/settings.ts';
import { type Trouble, trouble } from '../platform/storage/trouble.ts';
import { applyUpdate } from '../platform/update.ts';
import { Glyph } from './icon.tsx';
import { dialogs, route } from './router.ts';

const passing = signal<{ id: number; message: string } | undefined>(undefined);
const dismissed = signal<readonly string[]>([]);

// A message that stays must not follow the player to another screen, or to another player.
route.subscribe(() => {
  passing.value = undefined;
});

/** Shows a few words that go away by themselves, unless the player wants messages to last, or when the returned function is called. */
export function notify(message: string): () => void {
  const notice = { id: (passing.peek()?.id ?? 0) + 1, message };
  passing.value = notice;
  return () => {
    if (passing.peek() === notice) passing.value = undefined;
  };
}

/** How many screens have a place of their own for the notices. */
export const noticeHosts = signal(0);

/** For a screen on which the usual place would cover something that matters. */
export function HostedNotices(): JSX.Element | null {
  useLayoutEffect(() => {
    noticeHosts.value++;
    return () => void noticeHosts.value--;
  }, []);
  return dialogs.value.length === 0 ? <Notices /> : null;
}

/** Rendered by the topmost dialog, or else by the screen or the app: all that lies under a dialog is dimmed and inert. */
export function Notices(): JSX.Element {
  const lasting = ease.lastingMessages.value;
  const dismiss = (): void => {
    passing.value = undefined;
  };
  return (
    <div class="notices" translate={false}>
      <div role="status">
        {passing.value && (
          <p
            class={lasting ? 'notice passing lasting' : 'notice passing'}
            key={passing.value.id}
            onAnimationEnd={dismiss}
          >
            {passing.value.message}
            {lasting && <CloseButton onClick={dismiss} />}
          </p>
        )}
      </div>
      <StorageNotice />
    </div>
  );
}

/** Stays until it is dismissed, and does not return for the same trouble. */
function StorageNotice(): JSX.Element | null {
  const message = trouble.value && describe(trouble.value);
  if (!message || dismissed.value.includes(message)) return null;
  return (
    <div class="notice">
      <p role="alert">{message}</p>
      <CloseButton onClick={() => (dismissed.value = [...dismissed.value, message])} />
    </div>
  );
}

function CloseButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={bootText().common.close} onClick={onClick}>
      <Glyph name="close" />
    </button>
  );
}

function describe({ cause, what }: Trouble): string {
  const text = bootText().trouble;
  return cause === 'damaged' ? text.damaged : `${text.cause[cause]} ${text.unsaved[what]}`;
}

/** Offered on Home and in Pause: an update never interrupts play. */
export function UpdateOffer(): JSX.Element | null {
  const { notices } = bootText();
  if (!applyUpdate.value) return null;
  return (
    <div class="notice update" role="status">
      <p>{notices.update}</p>
      <button type="button" class="button main" onClick={applyUpdate.value}>
        {notices.updateNow}
      </button>
    </div>
  );
}
