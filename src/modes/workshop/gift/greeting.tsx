import type { JSX } from 'preact';
import { bootText, restText } from '../../../locales/text.ts';
import '../../../play/screen/ending.css';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useRemembered } from '../../../ui/use-remembered.ts';
import type { Opened } from '../play/opened.ts';
import { GiftActions } from './actions.tsx';

/** Who a gift is from, one tap from its board. A game under way, or over, goes straight on. */
export function Greeting({ opened, untouched }: { opened: Opened; untouched: boolean }): JSX.Element | null {
  const text = restText().workshop.gift;
  const { name, from, message } = opened.puzzle;
  const [read, dismiss] = useRemembered('greeted', !untouched);
  if (read || !opened.gift) return null;
  return (
    <Dialog title={text.title(from)} onClose={dismiss} class="ending gift-greeting">
      <Icon name="wrapped-gift" />
      {name && (
        <p class="gift-name" dir="auto">
          {name}
        </p>
      )}
      <p class="soft">{message ? text.waiting : text.ready}</p>
      <div class="ending-way">
        <button type="button" class="button main" onClick={dismiss} autofocus>
          {bootText().home.play}
        </button>
        <div class="actions">
          <GiftActions opened={opened} />
        </div>
      </div>
    </Dialog>
  );
}
