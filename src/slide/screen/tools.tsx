import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { Tool } from '../../play/screen/tool.tsx';
import { Glyph, Icon } from '../../ui/icon.tsx';
import type { SlideGame } from '../game.ts';
import { slideSettings } from '../settings.ts';
import type { Overlay } from './table.tsx';

interface Props {
  game: SlideGame;
  overlay: Overlay;
  onPicture: () => void;
  onNew: () => void;
}

export function Tools({ game, overlay, onPicture, onNew }: Props): JSX.Element {
  const text = restText().slide.tools;
  const common = bootText().game;
  const { adviser, history } = game;
  const showing = adviser.showing.value;
  const thinking = adviser.thinking.value;
  const original = overlay.needed.value ? overlay.shown.value : slideSettings.original.value;
  const toggleOriginal = (): void => {
    if (overlay.needed.value) overlay.shown.value = !original;
    else slideSettings.original.choose(!original);
  };

  return (
    <>
      <Tool label={text.picture} icon={<Icon name="framed-picture" />} shortcut="c" onUse={onPicture} />
      <Tool label={text.newGame} icon={<Icon name="game-die" />} shortcut="n" onUse={onNew} />
      <Tool
        label={text.original}
        name={text.showOriginal}
        icon={<Icon name="eye" />}
        shortcut="o"
        pressed={original}
        onUse={toggleOriginal}
      />
      <Tool
        label={showing ? text.stop : text.showMe}
        icon={<Glyph name={showing ? 'stop' : 'play'} />}
        shortcut="s"
        urged={showing}
        busy={thinking && showing}
        onUse={() => (showing ? adviser.stop() : adviser.show())}
      />
      <Tool
        label={common.hint}
        icon={<Icon name="light-bulb" />}
        shortcut="h"
        disabled={showing}
        busy={thinking && !showing}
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
        label={common.redo}
        icon={<Glyph name="redo" />}
        shortcut="r"
        disabled={!history.canRedo.value}
        onUse={() => game.redo()}
      />
    </>
  );
}
