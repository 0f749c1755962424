import type { JSX } from 'preact';
import type { LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText } from '../../locales/text.ts';
import { ARCADE_STAGES, arcade } from './mode.ts';

const parts: LinkParts = {
  tileSet: 'animals',
  heading: () => bootText().modes.arcade.name,
  detail: ({ stage }) => `${bootText().game.stage(stage.number)}/${ARCADE_STAGES}`,
  records: () => bootText().game.leaderboard,
};

export function Screen(): JSX.Element {
  return <LinkScreen mode={arcade} parts={parts} />;
}
