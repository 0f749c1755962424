import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bootText, restText } from '../../../locales/text.ts';
import { QuietButton } from '../../../play/screen/ending-dialog.tsx';
import { useLoaded } from '../../../ui/hooks.ts';
import { goBack, navigate } from '../../../ui/router.ts';
import type { Opened } from '../play/opened.ts';
import { isKept, keepGift } from './keep.ts';

/** A gift that came by link can be kept, and what the player has made can be given. */
export function GiftActions({ opened }: { opened: Opened }): JSX.Element | null {
  if (opened.gift === 'link') return <KeepButton opened={opened} />;
  if (opened.gift) return null;
  return (
    <QuietButton
      label={restText().workshop.shelf.give}
      onClick={() => navigate(`/workshop/give/${opened.id}`)}
    />
  );
}

function KeepButton({ opened: { id, puzzle } }: { opened: Opened }): JSX.Element {
  const text = restText().workshop.gift;
  const [pressed, setPressed] = useState(false);
  const kept = useLoaded(() => isKept(id)) || pressed;
  const keep = async (): Promise<void> => {
    if (!kept) setPressed(await keepGift(id, { puzzle, pictures: [] }));
  };
  return (
    <button type="button" class="button" aria-live="polite" aria-disabled={kept} onClick={keep}>
      {kept ? text.kept : text.keep}
    </button>
  );
}

export function ExitToWorkshop(): JSX.Element {
  return <QuietButton glyph="back" label={bootText().common.back} onClick={() => goBack('/workshop')} />;
}
