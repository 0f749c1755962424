import type { JSX } from 'preact';
import { DRIFTS, type Drift } from '../../engine/link/rules.ts';
import { restText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';
import './drift-choice.css';
import { DriftSign, describeDrift } from './drift-sign.tsx';

export function DriftChoice({
  value,
  onChoose,
}: {
  value: Drift;
  onChoose: (drift: Drift) => void;
}): JSX.Element {
  return (
    <div class="panel drift-choice">
      <Choice
        label={restText().free.setup.drift}
        options={DRIFTS}
        value={value}
        show={(drift) => (
          <>
            <DriftSign drift={drift} turned={false} />
            {describeDrift(drift, false)}
          </>
        )}
        onChoose={onChoose}
      />
    </div>
  );
}
