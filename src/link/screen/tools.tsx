import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bootText } from '../../locales/text.ts';
import { useCues } from '../../play/screen/feedback.tsx';
import { Tool } from '../../play/screen/tool.tsx';
import { iconUrl } from '../../ui/art.ts';
import type { AskToConfirm } from '../../ui/dialog.tsx';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { toolToTeach } from './coach.ts';
import type { GameView } from './view.ts';

/** A second press this soon is a slip of the thumb. */
const SLIP_MS = 600;

export function Tools({ view, confirm }: { view: GameView; confirm: AskToConfirm }): JSX.Element {
  const text = bootText().game;
  const { game } = view;
  const { adviser, history } = game;
  const taught = useComputed(() => toolToTeach(view)).value;
  const gift = view.freeLessons && taught;
  const [justShuffled, setJustShuffled] = useState(false);
  const stuck = adviser.stuck.value !== undefined && !adviser.busy.value;

  useEffect(() => {
    if (!justShuffled) return;
    const timer = setTimeout(() => setJustShuffled(false), SLIP_MS);
    return () => clearTimeout(timer);
  }, [justShuffled]);
  // Also after a shuffle that came by itself, which a thumb may have been on its way to make.
  useCues(game.cues, ({ type }) => type === 'shuffle' && setJustShuffled(true));

  const shuffle = (): void => {
    if (game.shufflesLeft.value === 1 && adviser.stuck.value !== 'dead' && !game.neverLost)
      confirm(bootText().link.questions.lastShuffle, () => void adviser.shuffle());
    else void adviser.shuffle(gift === 'shuffle');
  };

  return (
    <>
      <Tool
        label={text.hint}
        icon={
          <>
            <Icon name="light-bulb" />
            {taught === 'hint' && <Pointer />}
          </>
        }
        urged={taught === 'hint'}
        shortcut="h"
        left={game.hintsLeft.value}
        busy={adviser.busy.value === 'hint'}
        onUse={() => void adviser.askHint(gift === 'hint')}
      />
      <Tool
        label={text.shuffle}
        icon={
          <>
            <Icon name="game-die" />
            {taught === 'shuffle' && <Pointer />}
          </>
        }
        shortcut="s"
        left={game.shufflesLeft.value}
        urged={taught === 'shuffle' || (stuck && game.shufflesLeft.value !== 0)}
        disabled={justShuffled || adviser.busy.value === 'shuffle'}
        onUse={shuffle}
      />
      {game.stage.undo && (
        <Tool
          label={text.undo}
          icon={<Glyph name="undo" />}
          shortcut="u"
          urged={stuck && history.canUndo.value}
          disabled={!history.canUndo.value}
          onUse={() => game.undo()}
        />
      )}
    </>
  );
}

function Pointer(): JSX.Element {
  return <img class="pointer" src={iconUrl('backhand-index-pointing-up')} alt="" draggable={false} />;
}
