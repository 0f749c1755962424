import type { JSX } from 'preact';
import { classic, LEVELS, toLevel } from '../../game/link/modes/classic.ts';
import { appText } from '../../i18n/app.ts';
import type { LinkLook, MenuProps } from '../link/look.ts';
import { LinkScreen } from '../link/screen.tsx';
import { Choice } from '../parts/choice.tsx';

const look: LinkLook = {
  tileSet: 'characters',
  heading: ({ variant }) => appText().levels[toLevel(variant)],
  detail: ({ number }) => appText().game.stage(number),
  records: () => appText().game.leaderboard,
  Menu: LevelChoice,
};

export function Classic(): JSX.Element {
  return <LinkScreen mode={classic} look={look} />;
}

function LevelChoice({ run, restart }: MenuProps): JSX.Element {
  const { game, levels } = appText();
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
