import type { JSX } from 'preact';
import type { LinkMenuProps, LinkParts } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText, restText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import { ANIMAL_SIZES, animals, toAnimalSize } from './mode.ts';

const parts: LinkParts = {
  tileSet: 'animals',
  heading: () => bootText().modes.animals.name,
  detail: ({ stage }) => bootText().game.stage(stage.number),
  records: () => bootText().game.stageRecord,
  Menu: SizeChoice,
};

export function Screen(): JSX.Element {
  return <LinkScreen mode={animals} parts={parts} />;
}

function SizeChoice({ game, restart }: LinkMenuProps): JSX.Element {
  const text = restText().animals;
  return (
    <Choice
      label={text.size}
      options={ANIMAL_SIZES}
      value={toAnimalSize(game.stage.variant)}
      show={(size) => text[size]}
      onChoose={restart}
    />
  );
}
