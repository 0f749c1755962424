import type { JSX } from 'preact';
import { classic, LEVELS, toLevel } from '../../game/link/modes/classic.ts';
import { bootText } from '../../locales/text.ts';
import type { LinkLook, MenuProps } from '../link/look.ts';
import { LinkScreen } from '../link/screen.tsx';
import { Choice } from '../parts/choice.tsx';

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
