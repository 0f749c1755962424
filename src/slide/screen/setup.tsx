import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SIDE, MIN_SIDE } from '../../engine/slide/rules.ts';
import { bootText, restText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { formatGrid, usualGrids, type Variant } from '../variant.ts';

interface Props {
  first: Variant;
  /** Whether the picture is. */
  tall: boolean;
  onStart: (variant: Variant) => void;
  onClose: () => void;
}

/** The size and the scramble of a new puzzle. */
export function Setup({ first, tall, onStart, onClose }: Props): JSX.Element {
  const text = restText().slide.setup;
  const [variant, setVariant] = useState(first);
  const change = (part: Partial<Variant>): void => setVariant({ ...variant, ...part });
  const grids = usualGrids(tall);
  return (
    <Dialog title={text.title} onClose={onClose} class="slide-setup">
      <Choice
        label={text.size}
        options={[...grids.keys()]}
        value={grids.findIndex((usual) => formatGrid(usual) === formatGrid(variant))}
        show={(index) => formatGrid(grids[index])}
        onChoose={(index) => change(grids[index])}
      />
      {(['rows', 'columns'] as const).map((side) => (
        <Stepper
          key={side}
          label={text[side]}
          value={variant[side]}
          min={MIN_SIDE}
          max={MAX_SIDE}
          onChange={(length) => change({ [side]: length })}
        />
      ))}
      <Choice<Variant['scramble']>
        label={text.scramble}
        options={['full', 'gentle']}
        value={variant.scramble}
        show={(scramble) => restText().slide.scrambles[scramble]}
        onChoose={(scramble) => change({ scramble })}
      />
      <p class="soft">{text.gentle}</p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {bootText().common.cancel}
        </button>
        <button type="button" class="button main" onClick={() => onStart(variant)}>
          {text.start}
        </button>
      </div>
    </Dialog>
  );
}
