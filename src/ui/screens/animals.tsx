import type { JSX } from 'preact';
import { ANIMAL_SIZES, animals, toAnimalSize } from '../../game/link/modes/animals.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { LinkLook, MenuProps } from '../link/look.ts';
import { LinkScreen } from '../link/screen.tsx';
import { Choice } from '../parts/choice.tsx';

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
