import type { JSX } from 'preact';
import type { GameView } from '../../../../link/screen/view.ts';
import { bootText } from '../../../../locales/text.ts';
import { Tool } from '../../../../play/screen/tool.tsx';
import { Icon } from '../../../../ui/icon.tsx';

/** Memory's only tool: a shuffle would wipe out all that has been learnt. */
export function HintTool({ view: { game } }: { view: GameView }): JSX.Element {
  return (
    <Tool
      label={bootText().game.hint}
      icon={<Icon name="light-bulb" />}
      shortcut="h"
      left={game.hintsLeft.value}
      busy={game.adviser.busy.value === 'hint'}
      onUse={() => void game.adviser.askHint()}
    />
  );
}
