import type { JSX } from 'preact';
import * as v from 'valibot';
import { bootText, restText } from '../../locales/text.ts';
import { players } from '../../platform/players/current.ts';
import { setting } from '../../platform/settings.ts';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page, Panel } from '../../ui/page.tsx';
import { Avatar } from '../../ui/player.tsx';
import { type Match, sizeOf } from './match.ts';
import { Mascot } from './seat.tsx';
import { findPlayer, GUEST, nameAt, playerAt, seat } from './seats.ts';
import { DUEL_SIZES, type DuelSize, SIDES, type Side } from './terms.ts';
import './setup.css';

const SEATINGS = ['facing', 'beside'] as const;

export const seating = setting('duelSeating', v.picklist(SEATINGS), 'beside');

export function SetupPage({ match, onStart }: { match: Match; onStart: () => void }): JSX.Element {
  const { setup, keys } = restText().duel;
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
        <Mascot side="fox" />
        <Icon name="crossed-swords" />
        <Mascot side="panda" />
      </div>
      {players.value.length > 1 && (
        <Panel>
          {SIDES.map((side) => (
            <SeatChoice key={side} side={side} />
          ))}
        </Panel>
      )}
      <Panel>
        <p>{setup.rules}</p>
        <Choices size={sizeOf(match.game.value)} onSize={(size) => void match.restart(size)} />
      </Panel>
      <Panel title={setup.keyboard}>
        {SIDES.map((side) => (
          <p key={side}>
            <b>{nameAt(side)}</b> · {keys[side]}
          </p>
        ))}
      </Panel>
    </Page>
  );
}

function SeatChoice({ side }: { side: Side }): JSX.Element {
  const { setup } = restText().duel;
  const show = (id: string): JSX.Element => {
    const player = findPlayer(id);
    if (!player) return <>{setup.guest}</>;
    return (
      <>
        <Avatar face={player.face} />
        <bdi>{nameAt(side, player)}</bdi>
      </>
    );
  };
  return (
    <Choice
      label={setup.seats[side]}
      options={[...players.value.map(({ id }) => id), GUEST]}
      value={playerAt(side)?.id ?? GUEST}
      show={show}
      onChoose={(id) => seat(side, id)}
    />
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
