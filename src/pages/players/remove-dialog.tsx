import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { Toggle } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';

interface Props {
  question: { title: string; detail: string; confirm: string };
  onConfirm: (atOnce: boolean) => void;
  /** Called on either answer. */
  onClose: () => void;
}

/** Asks before removing a player or erasing everything, and whether to keep a way back. */
export function RemoveDialog({ question, onConfirm, onClose }: Props): JSX.Element {
  const text = restText().players.removal;
  const [atOnce, setAtOnce] = useState(false);
  const confirm = (): void => {
    onClose();
    onConfirm(atOnce);
  };
  return (
    <Dialog title={question.title} onClose={onClose} class="wary" fromTop>
      <p>{question.detail}</p>
      <Toggle label={text.atOnce} setting={{ value: atOnce, choose: setAtOnce }} />
      <p class={atOnce ? 'error' : 'soft'} aria-live="polite">
        {atOnce ? text.forGood : text.forAWeek}
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose} autofocus>
          {bootText().common.cancel}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {question.confirm}
        </button>
      </div>
    </Dialog>
  );
}
