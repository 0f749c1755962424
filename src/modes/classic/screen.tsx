import type { JSX } from 'preact';
import { fetchFaces } from '../../link/board/faces.ts';
import type { LinkMenuProps, LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText } from '../../locales/text.ts';
import { prepareRun } from '../../play/screen/use-run.ts';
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

/** Sends for all that a board needs, so that it travels together with the strings. */
export function prepare(): void {
  prepareRun();
  fetchFaces(parts.tileSet);
}
