import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { Choices, Preview, Side } from '../../platform/backup/index.ts';
import { players } from '../../platform/players/current.ts';
import { Choice } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Avatar, nameOf } from '../../ui/player.tsx';
import { GameDetails, nameOfGame } from './saved-game.tsx';

const ALWAYS_COUNTED = ['games', 'results', 'pictures'] as const;
const COUNTED_IF_ANY = ['works', 'faces', 'music', 'settings', 'aside', 'damaged'] as const;
const SIDES: readonly Side[] = ['device', 'backup'];

interface PreviewProps {
  contents: Preview;
  onRestore: (choices: readonly Choices[]) => void;
  onClose: () => void;
}

export function RestorePreview({ contents, onRestore, onClose }: PreviewProps): JSX.Element {
  const { preview } = restText().data;
  const family = players.value.length > 1 || contents.players.some(({ player }) => player.name);
  const [choices, setChoices] = useState(contents.players.map((): Choices => ({})));
  const kinds = [...ALWAYS_COUNTED, ...COUNTED_IF_ANY.filter((kind) => contents[kind] > 0)];
  return (
    <Dialog title={preview.title} onClose={onClose} class="restore" fromTop>
      <p>{preview.made(formatDate(contents.createdAt))}</p>
      <Figures of={kinds.map((kind) => [preview[kind], formatNumber(contents[kind])])} />
      <p>
        {preview.merges} {contents.secondMusic && preview.secondMusic}
      </p>
      {family && (
        <ul class="arrivals">
          {contents.players.map(({ player, joins }) => (
            <li key={player.database}>
              <Avatar face={player.face} /> {preview[joins ? 'joins' : 'arrives'](nameOf(player))}
            </li>
          ))}
        </ul>
      )}
      {contents.players.some(({ clashes }) => clashes.length > 0) && <p>{preview.clashes}</p>}
      {contents.players.flatMap(({ player, clashes }, index) =>
        clashes.map((clash) => {
          const { slot } = clash.device.record;
          const game = nameOfGame(clash.device.record);
          return (
            <Choice
              key={`${player.database} ${slot}`}
              label={family ? `${nameOf(player)} · ${game}` : game}
              options={SIDES}
              value={choices[index][slot] ?? clash.further}
              show={(side) => (
                <>
                  <b>{preview.sides[side]}</b> <GameDetails game={clash[side]} />
                </>
              )}
              onChoose={(side) =>
                setChoices(choices.map((own, place) => (place === index ? { ...own, [slot]: side } : own)))
              }
            />
          );
        }),
      )}
      <Answers yes={preview.confirm} onYes={() => onRestore(choices)} onClose={onClose} />
    </Dialog>
  );
}

interface ReadyProps {
  file: File;
  onSave: () => void;
  onClose: () => void;
}

/** Asks for the fresh tap that the share sheet needs. */
export function BackupReady({ file, onSave, onClose }: ReadyProps): JSX.Element {
  const { ready } = restText().data;
  return (
    <Dialog title={ready.title} onClose={onClose}>
      <p>{file.name}</p>
      <Answers yes={ready.save} onYes={onSave} onClose={onClose} />
    </Dialog>
  );
}

function Answers(props: { yes: string; onYes: () => void; onClose: () => void }): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="button" onClick={props.onClose}>
        {bootText().common.cancel}
      </button>
      <button type="button" class="button main" onClick={props.onYes} autofocus>
        {props.yes}
      </button>
    </div>
  );
}
