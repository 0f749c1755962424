import type { JSX } from 'preact';
import { ARCADE_STAGES, arcade } from '../../game/link/modes/arcade.ts';
import { appText } from '../../i18n/app.ts';
import type { LinkLook } from '../link/look.ts';
import { LinkScreen } from '../link/screen.tsx';

const look: LinkLook = {
  tileSet: 'animals',
  heading: () => appText().modes.arcade.name,
  detail: ({ number }) => `${appText().game.stage(number)}/${ARCADE_STAGES}`,
  records: () => appText().game.leaderboard,
};

export function Arcade(): JSX.Element {
  return <LinkScreen mode={arcade} look={look} />;
}
