import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { addPlayer, changePlayer } from '../../platform/players/change.ts';
import { type Player, players } from '../../platform/players/current.ts';
import { isSameName } from '../../platform/players/listing.ts';
import { clipName } from '../../play/names.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { nameOf } from '../../ui/player.tsx';
import { goHome } from '../../ui/router.ts';
import { explainRefusal } from './explain.ts';
import { FACES, FaceChoice } from './face-choice.tsx';
import { PresetChoice } from './preset-choice.tsx';
import { firstSettings, type Preset } from './presets.ts';

interface Props {
  /** Left out for a new one. */
  player?: Player;
  onRemove?: () => void;
  onClose: () => void;
}

export function Editor({ player, onRemove, onClose }: Props): JSX.Element {
  const { editor: text, list, problems } = restText().players;
  const others = players.value.filter(({ database }) => database !== player?.database);
  const field = useRef<HTMLInputElement>(null);
  const saving = useRef(false);
  const [face, setFace] = useState(player?.face ?? freeFace(others));
  const [preset, setPreset] = useState<Preset>('standard');
  const [problem, setProblem] = useState<{ words: string }>();

  const refuse = (words: string): void => {
    setProblem({ words });
    field.current?.focus();
  };
  // The device is about to be handed to the child, who must not find the gate open.
  const leave = (): void => (preset === 'child' ? goHome() : onClose());
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const name = tidy(field.current?.value ?? '');
    // Someone who has had no name so far may go on without.
    if (!name && player?.name !== '') return refuse(problems['no-name']);
    if (name !== player?.name && others.some((other) => isSameName(nameOf(other), name)))
      return refuse(problems['name-taken']);
    if (saving.current) return;
    saving.current = true;
    const saved = player
      ? changePlayer(player, { name, face })
      : addPlayer({ name, face }, firstSettings(preset));
    await saved.then(leave, (error: unknown) => refuse(explainRefusal(error)));
    saving.current = false;
  };

  return (
    <Dialog title={player ? nameOf(player) : list.add} onClose={onClose} class="player-editor" fromTop>
      <form id="player-name" onSubmit={save}>
        <label class="field">
          <span>{text.name}</span>
          <input
            ref={field}
            type="text"
            defaultValue={player?.name}
            placeholder={player && nameOf(player)}
            autocomplete="off"
            enterKeyHint="done"
            spellcheck={false}
            autofocus={!player}
          />
        </label>
        {problem && (
          <p key={problem} class="error" role="alert">
            {problem.words}
          </p>
        )}
      </form>
      {!player && <PresetChoice value={preset} onChoose={setPreset} />}
      <FaceChoice face={face} onChoose={setFace} />
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {bootText().common.cancel}
        </button>
        <button type="submit" form="player-name" class="button main" autofocus={Boolean(player)}>
          {text.save}
        </button>
      </div>
      {onRemove && (
        <button type="button" class="button remove" onClick={onRemove}>
          {text.remove}
        </button>
      )}
    </Dialog>
  );
}

function freeFace(others: readonly Player[]): string {
  return FACES.find((face) => !others.some((other) => (other.face || FACES[0]) === face)) ?? FACES[0];
}

/** A name of nothing but unseen characters is none. */
function tidy(typed: string): string {
  const name = clipName(typed.replace(/\s+/g, ' ').trim()).trim();
  return /[^\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : '';
}
