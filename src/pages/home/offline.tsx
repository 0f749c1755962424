import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatShare } from '../../locales/format.ts';
import { bootText } from '../../locales/text.ts';
import { offlineCopy, wasIncomplete } from '../../platform/offline.ts';
import { Glyph } from '../../ui/icon.tsx';
import { notify } from '../../ui/notices.tsx';
import './offline.css';

/** Only Home says so: in a game the notice would cover the line that teaches the next move. */
export function useReadyNotice(): void {
  const ready = offlineCopy.value.state === 'ready';
  useLayoutEffect(() => {
    if (!ready || !wasIncomplete.peek()) return;
    wasIncomplete.value = false;
    return notify(bootText().notices.offline);
  }, [ready]);
}

export function isSavingCopy(): boolean {
  return offlineCopy.value.state === 'saving' && wasIncomplete.value;
}

/** In the place of Install, so that nothing moves as it comes and goes. It leads to the page that tells of both. */
export function SavingProgress(): JSX.Element {
  const { share } = offlineCopy.value;
  return (
    <a class="saving" href="#/install">
      <Glyph name="download" />
      <span class="unseen">{bootText().home.saving} </span>
      {formatShare(share)}
    </a>
  );
}

/** Where the browser can never keep a copy, Home does not go on about it. */
export function NotSaved(): JSX.Element | null {
  const { cause } = offlineCopy.value;
  if (!cause || cause === 'insecure' || cause === 'refused') return null;
  return (
    <a class="notice" href="#/install">
      {bootText().home.notSaved}
      <Glyph name="forward" />
    </a>
  );
}
