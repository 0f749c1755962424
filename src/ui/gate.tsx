// The gate for adults is a sum: it needs no sight and no dexterity, reads the same in every language, and is beyond a small child.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newSeed } from '../lib/random.ts';
import { bootText, restText } from '../locales/text.ts';
import { ease } from '../platform/settings.ts';
import { Dialog } from './dialog.tsx';
import { Icon } from './icon.tsx';
import { Page, Panel } from './page.tsx';
import { goHome } from './router.ts';

/** A page for adults. It asks once, as it opens, so that setting the switch there does not shut the adult out. */
export function Gated({ children }: { children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(!ease.adultGate.peek());
  if (open) return <>{children}</>;
  return (
    <Page title={restText().gate.title}>
      <Panel>
        <Sum onPass={() => setOpen(true)} />
      </Panel>
      <button type="button" class="button main gate-exit" onClick={goHome}>
        <Icon name="house" />
        {bootText().common.home}
      </button>
    </Page>
  );
}

/** A way to do something that is for adults, and the dialog to render for it. The action runs within a tap. */
export function useGate(): [(action: () => void) => void, JSX.Element | undefined] {
  const [waiting, setWaiting] = useState<{ action: () => void }>();
  const close = (): void => setWaiting(undefined);
  const pass = (): void => {
    close();
    waiting?.action();
  };
  return [
    (action) => (ease.adultGate.peek() ? setWaiting({ action }) : action()),
    waiting && (
      <Dialog title={restText().gate.title} onClose={close}>
        <Sum onPass={pass} />
        <button type="button" class="button main" onClick={close}>
          {bootText().common.cancel}
        </button>
      </Dialog>
    ),
  ];
}

/** Each answer has two digits that differ, which hammering on one key does not give. */
function newFactors(): [number, number] {
  return [6 + (newSeed() % 4), 3 + (newSeed() % 7)];
}

function Sum({ onPass }: { onPass: () => void }): JSX.Element {
  const text = restText().gate;
  const [[a, b], setFactors] = useState(newFactors);
  const [typed, setTyped] = useState('');
  const [misses, setMisses] = useState(0);
  const answer = (event: Event): void => {
    event.preventDefault();
    // A Chinese keyboard may type its digits full width.
    if (Number(typed.normalize('NFKC')) === a * b) onPass();
    else {
      setFactors(newFactors());
      setTyped('');
      setMisses(misses + 1);
    }
  };
  return (
    <form class="gate" onSubmit={answer}>
      <p class="soft">{text.why}</p>
      <label class="field">
        <span>{text.question(a, b)}</span>
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {misses > 0 && (
        <p key={misses} class="error" role="alert">
          {text.wrong} <span class="unseen">{text.question(a, b)}</span>
        </p>
      )}
      <button type="submit" class="button">
        {text.open}
      </button>
    </form>
  );
}
