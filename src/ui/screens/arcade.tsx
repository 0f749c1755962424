import type { JSX } from 'preact';
import { ARCADE_STAGES, arcade } from '../../game/link/modes/arcade.ts';
import { bootText } from '../../locales/text.ts';
import type { LinkLook } from '../link/look.ts';
import { LinkScreen } from '../link/screen.tsx';

const look: LinkLook = {
  tileSet: 'animals',
  heading: () => bootText().modes.arcade.name,
  detail: ({ number }) => `${bootText().game.stage(number)}/${ARCADE_STAGES}`,
  records: () => bootText().game.leaderboard,
};

export function Arcade(): JSX.Element {
  return <LinkScreen mode={arcade} look={look} />;
}
