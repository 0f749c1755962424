import type { JSX } from 'preact';
import type { LinkLook, MenuProps } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import { classic, LEVELS, toLevel } from './mode.ts';

const look: LinkLook = {
  tileSet: 'characters',
  heading: ({ variant }) => bootText().levels[toLevel(variant)],
  detail: ({ number }) => bootText().game.stage(number),
  records: () => bootText().game.leaderboard,
  Menu: LevelChoice,
};

export function Classic(): JSX.Element {
  return <LinkScreen mode={classic} look={look} />;
}

function LevelChoice({ run, restart }: MenuProps): JSX.Element {
  const { game, levels } = bootText();
  return (
    <Choice
      label={game.level}
      options={LEVELS}
      value={toLevel(run.game.value.stage.variant)}
      show={(level) => levels[level]}
      onChoose={restart}
    />
  );
}
