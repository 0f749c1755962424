import type { JSX } from 'preact';
import type { LinkMenuProps, LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { PICTURE_SETS } from '../../link/tile-sets.ts';
import { bootText, restText } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import { QuietButton } from '../../play/screen/ending-dialog.tsx';
import { PLACES } from '../../ui/art-names.ts';
import { Choice } from '../../ui/choice.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { Growing } from './growing.tsx';
import { animals, boardsOffered, isVariety, toAnimalBoard } from './mode.ts';
import { varietyPlace } from './variety.ts';

const parts: LinkParts = {
  tileSet: 'animals',
  heading: ({ stage }) => (isVariety(stage) ? restText().animals.variety : bootText().modes.animals.name),
  detail: ({ stage }) => bootText().game.stage(stage.number),
  place: ({ stage }) => (isVariety(stage) ? varietyPlace(stage.number) : PLACES[0]),
  intro({ stage, moves }) {
    const { intro, varietyOffer } = restText().animals;
    if (isVariety(stage)) return stage.number === 1 ? intro : undefined;
    return moves.value === 0 ? varietyOffer : undefined;
  },
  Menu: BoardChoice,
  Actions: VarietyButton,
  records: () => restText().animals.record,
};

/** `#/animals/SET` has other pictures, and `#/animals/SET/growing` resumes a growing board whatever the settings. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const [, name, way] = route.path;
  const tileSet = PICTURE_SETS.find((set) => set === name) ?? 'animals';
  if (ease.growingBoards.value || way === 'growing') return <Growing tileSet={tileSet} />;
  return <LinkScreen mode={animals} parts={{ ...parts, tileSet }} />;
}

function BoardChoice({ game, restart }: LinkMenuProps): JSX.Element {
  const text = restText().animals;
  return (
    <Choice
      label={text.board}
      options={boardsOffered()}
      value={toAnimalBoard(game.stage.variant)}
      show={(board) => (board === 'variety' ? text.varietyChoice : text[board])}
      onChoose={restart}
    />
  );
}

function VarietyButton({ run, game }: Omit<LinkMenuProps, 'restart'>): JSX.Element | null {
  if (isVariety(game.stage)) return null;
  return (
    <QuietButton glyph="map" label={restText().animals.variety} onClick={() => run.restart('variety')} />
  );
}
