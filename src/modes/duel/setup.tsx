import type { JSX } from 'preact';
import * as v from 'valibot';
import { bootText, restText } from '../../locales/text.ts';
import { setting } from '../../platform/settings.ts';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page, Panel } from '../../ui/page.tsx';
import { type Match, sizeOf } from './match.ts';
import { Mascot } from './seat.tsx';
import { DUEL_SIZES, type DuelSize, PLAYERS } from './terms.ts';
import './setup.css';

const SEATINGS = ['facing', 'beside'] as const;

export const seating = setting('duelSeating', v.picklist(SEATINGS), 'beside');

export function SetupPage({ match, onStart }: { match: Match; onStart: () => void }): JSX.Element {
  const { setup, players, keys } = restText().duel;
  return (
    <Page
      title={bootText().modes.duel.name}
      footer={
        <button type="button" class="button main" onClick={onStart}>
          {setup.start}
        </button>
      }
    >
      <div class="rivals">
        <Mascot player="fox" />
        <Icon name="crossed-swords" />
        <Mascot player="panda" />
      </div>
      <Panel>
        <p>{setup.rules}</p>
        <Choices size={sizeOf(match.game.value)} onSize={(size) => void match.restart(size)} />
      </Panel>
      <Panel title={setup.keyboard}>
        {PLAYERS.map((player) => (
          <p key={player}>
            <b>{players[player]}</b> · {keys[player]}
          </p>
        ))}
      </Panel>
    </Page>
  );
}

export function Choices({ size, onSize }: { size: DuelSize; onSize: (size: DuelSize) => void }): JSX.Element {
  const { setup } = restText().duel;
  return (
    <>
      <Choice
        label={setup.size}
        options={DUEL_SIZES}
        value={size}
        show={(option) => option.replace('x', '×')}
        onChoose={onSize}
      />
      <Choice
        label={setup.seating}
        options={SEATINGS}
        value={seating.value}
        show={(option) => setup[option]}
        onChoose={seating.choose}
      />
    </>
  );
}
