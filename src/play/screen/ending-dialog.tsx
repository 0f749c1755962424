import type { ComponentChildren, JSX } from 'preact';
import { bootText } from '../../locales/text.ts';
import { Confetti } from '../../ui/confetti.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { goBack } from '../../ui/router.ts';
import './ending.css';

interface Props {
  title: string;
  won: boolean;
  record?: boolean;
  children: ComponentChildren;
}

/** The moment at the end of a board. There is nothing to play behind it, so closing it leaves the game. */
export function EndingDialog({ title, won, record, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={() => goBack()} class="ending wary">
      {(won || record) && <Confetti />}
      <div class="ending-emblem">
        <Icon name={record ? 'trophy' : won ? 'party-popper' : 'hourglass-not-done'} />
        <p role="status">{record && bootText().game.newRecord}</p>
      </div>
      {children}
    </Dialog>
  );
}
