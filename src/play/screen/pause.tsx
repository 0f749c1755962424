import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { bootText } from '../../locales/text.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { isShortcut } from '../../ui/keys.ts';
import { UpdateOffer } from '../../ui/notices.tsx';
import { dialogs, goHome } from '../../ui/router.ts';
import { SoundControls } from '../../ui/sound-controls.tsx';

interface Props {
  onResume: () => void;
  actions?: ComponentChildren;
  helpRoute?: string;
  children?: ComponentChildren;
}

export function Pause({ onResume, actions, helpRoute = '/help', children }: Props): JSX.Element {
  const { game, common } = bootText();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isShortcut(event, 'p') && dialogs.value.length === 1) onResume();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onResume]);

  return (
    <Dialog title={game.paused} onClose={onResume} class="pause">
      <button type="button" class="button main" onClick={onResume} autofocus>
        {game.resume}
      </button>
      <UpdateOffer />
      {children}
      <SoundControls />
      <div class="actions">
        <a class="button" href={`#${helpRoute}`}>
          {common.help}
        </a>
        <a class="button" href="#/settings">
          {common.settings}
        </a>
        {actions}
        <ExitButton />
      </div>
    </Dialog>
  );
}

export function ExitButton(): JSX.Element {
  return (
    <button type="button" class="button" onClick={goHome}>
      {bootText().game.exit}
    </button>
  );
}
