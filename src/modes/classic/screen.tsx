import type { JSX } from 'preact';
import type { LinkMenuProps, LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import { classic, LEVELS, toLevel } from './mode.ts';

const parts: LinkParts = {
  tileSet: 'characters',
  heading: ({ stage }) => bootText().levels[toLevel(stage.variant)],
  detail: ({ stage }) => bootText().game.stage(stage.number),
  records: () => bootText().game.leaderboard,
  Menu: LevelChoice,
};

export function Screen(): JSX.Element {
  return <LinkScreen mode={classic} parts={parts} />;
}

function LevelChoice({ game, restart }: LinkMenuProps): JSX.Element {
  const { game: text, levels } = bootText();
  return (
    <Choice
      label={text.level}
      options={LEVELS}
      value={toLevel(game.stage.variant)}
      show={(level) => levels[level]}
      onChoose={restart}
    />
  );
}
