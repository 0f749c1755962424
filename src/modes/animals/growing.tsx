import type { JSX } from 'preact';
import { faceOf } from '../../engine/link/rules.ts';
import type { LinkEndingProps, LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import type { GameView } from '../../link/screen/view.ts';
import { PICTURE_PLACES, type PictureSet } from '../../link/tile-sets.ts';
import { bootText, restText } from '../../locales/text.ts';
import { Tool } from '../../play/screen/tool.tsx';
import { WellDone } from '../../play/screen/well-done.tsx';
import { Icon } from '../../ui/icon.tsx';
import { growingMode } from './growing-mode.ts';

const LARGEST_TILE = 170;
const LAST_PAIR_MS = 900;

/** Link for someone who cannot read: small boards, one tool, and an ending with no words to need. */
export function Growing({ tileSet }: { tileSet: PictureSet }): JSX.Element {
  const parts: LinkParts = {
    tileSet,
    heading: () => restText().little.sets[tileSet],
    place: () => PICTURE_PLACES[tileSet],
    largestTile: LARGEST_TILE,
    pauseless: true,
    Tools: HintTool,
    Ending,
  };
  return <LinkScreen mode={growingMode(tileSet)} parts={parts} />;
}

function HintTool({ view: { game } }: { view: GameView }): JSX.Element {
  return (
    <Tool
      label={bootText().game.hint}
      icon={<Icon name="light-bulb" />}
      shortcut="h"
      onUse={() => void game.adviser.askHint()}
    />
  );
}

function Ending({ run, game, parts, view }: LinkEndingProps): JSX.Element | null {
  if (!game.outcome.value) return null;
  const faces = view.faces.value;
  const cleared = [...new Set(game.history.opening.board.cells.map(faceOf))];
  return (
    <WellDone place={parts.place?.(game)} waitMs={LAST_PAIR_MS} onNext={() => run.restart()}>
      <div class="parade">
        {cleared.map((face, index) => (
          <img key={face} src={faces[face].url()} alt={faces[face].name()} style={{ '--turn': index }} />
        ))}
      </div>
    </WellDone>
  );
}
