import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import {
  currentPlayer,
  MAX_PLAYERS,
  type Player,
  players,
  readPlayers,
  switchTo,
} from '../../platform/players/current.ts';
import { removePlayer } from '../../platform/players/remove.ts';
import { Gated } from '../../ui/gate.tsx';
import { Page } from '../../ui/page.tsx';
import { Avatar, nameOf } from '../../ui/player.tsx';
import { goHome } from '../../ui/router.ts';
import { Editor } from './editor.tsx';
import { explainRefusal } from './explain.ts';
import './players.css';
import { RemoveDialog } from './remove-dialog.tsx';
import { Removed } from './removed.tsx';

type Task = { is: 'adding' } | { is: 'editing' | 'removing'; player: Player };

export function Screen(): JSX.Element {
  return (
    <Gated>
      <Players />
    </Gated>
  );
}

function Players(): JSX.Element {
  const { list: text, removal } = restText().players;
  const [task, setTask] = useState<Task>();
  const [problem, setProblem] = useState<unknown>();
  const everyone = players.value;
  const close = (): void => setTask(undefined);
  useEffect(() => void readPlayers(), []);

  const remove = (player: Player, atOnce: boolean): void => {
    setProblem(undefined);
    removePlayer(player, atOnce).catch(setProblem);
  };
  const full = everyone.length >= MAX_PLAYERS;
  return (
    <Page
      title={text.title}
      footer={
        full ? (
          <p>{text.full(MAX_PLAYERS)}</p>
        ) : (
          <button
            type="button"
            class={everyone.length === 1 ? 'button main' : 'button'}
            onClick={() => setTask({ is: 'adding' })}
          >
            {text.add}
          </button>
        )
      }
    >
      <ul class="players">
        {everyone.map((player) => (
          <Card key={player.database} player={player} onEdit={() => setTask({ is: 'editing', player })} />
        ))}
      </ul>
      {problem !== undefined && (
        <p class="panel error" role="alert">
          {explainRefusal(problem)}
        </p>
      )}
      <p class="players-note">{text.purpose}</p>
      <Removed />
      {task?.is === 'adding' && <Editor onClose={close} />}
      {task?.is === 'editing' && (
        <Editor
          player={task.player}
          onRemove={everyone.length > 1 ? () => setTask({ ...task, is: 'removing' }) : undefined}
          onClose={close}
        />
      )}
      {task?.is === 'removing' && (
        <RemoveDialog
          question={{ ...removal.question, title: removal.title(nameOf(task.player)) }}
          onConfirm={(atOnce) => remove(task.player, atOnce)}
          onClose={close}
        />
      )}
    </Page>
  );
}

function Card({ player, onEdit }: { player: Player; onEdit: () => void }): JSX.Element {
  const text = restText().players.list;
  const playing = player.database === currentPlayer.value.database;
  return (
    <li>
      <button
        type="button"
        class="button player"
        aria-current={playing || undefined}
        onClick={() => switchTo(player).then(goHome)}
      >
        <Avatar face={player.face} />
        <bdi id={player.database}>{nameOf(player)}</bdi>
      </button>
      {playing && <i aria-hidden="true">{text.playing}</i>}
      <button type="button" class="button quiet" aria-describedby={player.database} onClick={onEdit}>
        {text.edit}
      </button>
    </li>
  );
}
