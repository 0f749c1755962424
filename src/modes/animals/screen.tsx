import type { JSX } from 'preact';
import type { LinkMenuProps, LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText, restText } from '../../locales/text.ts';
import { QuietButton } from '../../play/screen/ending-dialog.tsx';
import { PLACES } from '../../ui/art-names.ts';
import { Choice } from '../../ui/choice.tsx';
import { ANIMAL_BOARDS, animals, isVariety, toAnimalBoard } from './mode.ts';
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

export function Screen(): JSX.Element {
  return <LinkScreen mode={animals} parts={parts} />;
}

function BoardChoice({ game, restart }: LinkMenuProps): JSX.Element {
  const text = restText().animals;
  return (
    <Choice
      label={text.board}
      options={ANIMAL_BOARDS}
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
