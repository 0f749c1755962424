import type { JSX } from 'preact';
import { restText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import './players.css';
import { PRESETS, type Preset } from './presets.ts';

const ICONS = { standard: 'slightly-smiling-face', comfort: 'glasses', child: 'teddy-bear' } as const;

interface Props {
  /** Undefined for a mix of the player's own. */
  value: Preset | undefined;
  onChoose: (preset: Preset) => void;
}

export function PresetChoice({ value, onChoose }: Props): JSX.Element {
  const { label, names, meanings } = restText().presets;
  return (
    <div class="presets">
      <Choice
        label={label}
        options={PRESETS}
        value={value}
        show={(preset) => (
          <>
            <Icon name={ICONS[preset]} />
            {names[preset]}
          </>
        )}
        onChoose={onChoose}
      />
      <p class="soft" aria-live="polite">
        {meanings[value ?? 'own']}
      </p>
    </div>
  );
}
