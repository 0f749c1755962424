import type { JSX } from 'preact';
import type { LinkLook, MenuProps } from '../../link/screen/parts.ts';
import { LinkScreen } from '../../link/screen/screen.tsx';
import { bootText, restText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import { ANIMAL_SIZES, animals, toAnimalSize } from './mode.ts';

const look: LinkLook = {
  tileSet: 'animals',
  heading: () => bootText().modes.animals.name,
  detail: ({ number }) => bootText().game.stage(number),
  records: () => bootText().game.stageRecord,
  Menu: SizeChoice,
};

export function Animals(): JSX.Element {
  return <LinkScreen mode={animals} look={look} />;
}

function SizeChoice({ run, restart }: MenuProps): JSX.Element {
  const text = restText().animals;
  return (
    <Choice
      label={text.size}
      options={ANIMAL_SIZES}
      value={toAnimalSize(run.game.value.stage.variant)}
      show={(size) => text[size]}
      onChoose={restart}
    />
  );
}
