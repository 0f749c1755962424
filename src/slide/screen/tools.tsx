import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { Tool } from '../../play/screen/tool.tsx';
import { useLatest } from '../../ui/hooks.ts';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { isShortcut } from '../../ui/keys.ts';
import { dialogs } from '../../ui/router.ts';
import type { SlideGame } from '../game.ts';

interface Props {
  game: SlideGame;
  originalShown: Signal<boolean>;
  onPicture: () => void;
  onNew: () => void;
}

/** The tools under the thumb, and the keys of those that wait elsewhere. */
export function Tools({ game, originalShown, onPicture, onNew }: Props): JSX.Element {
  const common = bootText().game;
  const { adviser, history } = game;
  const showing = adviser.showing.value;
  const unsolved = (use: () => void) => (): void => {
    if (!game.solved.value) use();
  };
  useShortcuts({
    n: unsolved(onNew),
    o: unsolved(() => (originalShown.value = !originalShown.value)),
    r: () => game.redo(),
    s: () => (adviser.showing.value ? adviser.stop() : adviser.show()),
  });

  return (
    <>
      <Tool
        label={common.hint}
        icon={<Icon name="light-bulb" />}
        shortcut="h"
        disabled={showing}
        busy={adviser.thinking.value && !showing}
        onUse={() => void adviser.askHint()}
      />
      <Tool
        label={common.undo}
        icon={<Glyph name="undo" />}
        shortcut="u"
        disabled={!history.canUndo.value}
        onUse={() => game.undo()}
      />
      <Tool
        label={restText().slide.tools.picture}
        icon={<Icon name="framed-picture" />}
        shortcut="c"
        onUse={unsolved(onPicture)}
      />
    </>
  );
}

function useShortcuts(byLetter: Record<string, () => void>): void {
  const onKey = useLatest((event: KeyboardEvent) => {
    if (dialogs.value.length > 0) return;
    for (const [letter, use] of Object.entries(byLetter)) if (isShortcut(event, letter)) use();
  });
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
