import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bootText, restText } from '../locales/text.ts';
import { type Delivery, type Shareable, share, spellOut } from '../platform/share.ts';
import { Dialog } from './dialog.tsx';
import { useGate } from './gate.tsx';

interface Props {
  /** By default, "Share". */
  label?: string;
  main?: boolean;
  /** Not a promise: the browser's leave to share would run out while it was awaited. */
  message: () => Shareable;
}

export function ShareButton({ label, main, message }: Props): JSX.Element {
  const { sharing } = restText();
  const [delivery, setDelivery] = useState<Delivery>();
  const [guard, gate] = useGate();
  const close = (): void => setDelivery(undefined);
  return (
    <>
      <button
        type="button"
        class={main ? 'button main' : 'button'}
        autofocus={main}
        aria-live="polite"
        onClick={() => guard(async () => setDelivery(await share(message())))}
      >
        {delivery === 'copied' ? sharing.copied : (label ?? sharing.share)}
      </button>
      {gate}
      {delivery === 'unsent' && (
        <Dialog title={label ?? sharing.share} onClose={close}>
          <label class="field">
            <span>{sharing.byHand}</span>
            <textarea
              rows={6}
              readOnly
              autofocus
              value={spellOut(message())}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
          <button type="button" class="button main" onClick={close}>
            {bootText().common.close}
          </button>
        </Dialog>
      )}
    </>
  );
}
