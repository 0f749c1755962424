import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../locales/format.ts';
import { bootText, language, restText } from '../../locales/text.ts';
import { players } from '../../platform/players/current.ts';
import type { Removal } from '../../platform/players/removals.ts';
import { finishRemoval, listRemovals } from '../../platform/players/undo.ts';
import { useConfirm } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { Panel } from '../../ui/page.tsx';
import { Avatar } from '../../ui/player.tsx';
import { explainRefusal } from './explain.ts';
import './players.css';
import { bringPlayersBack } from '../settings/backup.ts';

/** The players who were removed, and the erasures, that can still be undone. */
export function Removed(): JSX.Element | null {
  const text = restText().players.removed;
  const [problem, setProblem] = useState<unknown>();
  // Said for as long as the list is the one that the undo left.
  const [undoneTo, setUndoneTo] = useState<unknown>();
  const [confirm, question] = useConfirm();
  // Every change reads the players anew. Where storage fails, its own notice says so.
  const removals = useLoaded(() => listRemovals().catch(() => []), [players.value]);
  const undone = undoneTo === players.value;
  if (!removals?.length && !undone && problem === undefined) return null;

  const run = (work: Promise<unknown>): void => {
    setProblem(undefined);
    work.catch(setProblem);
  };
  const undo = async (removal: Removal): Promise<void> => {
    await bringPlayersBack(removal);
    setUndoneTo(players.peek());
  };
  return (
    <Panel title={text.title}>
      <ul class="removed">
        {removals?.map((removal) => {
          const [until, id] = removal.key;
          return (
            <li key={id}>
              <p id={id}>
                {removal.everything ? <Icon name="floppy-disk" /> : <Avatar face={removal.players[0].face} />}
                <b>{removal.everything ? text.everything(namesIn(removal)) : namesIn(removal)}</b>{' '}
                <span class="soft">{text.until(formatDate(until, { timeStyle: 'short' }))}</span>
              </p>
              <div class="actions">
                <button type="button" class="button" aria-describedby={id} onClick={() => run(undo(removal))}>
                  {text.undo}
                </button>
                <button
                  type="button"
                  class="button"
                  aria-describedby={id}
                  onClick={() => confirm(text.question, () => run(finishRemoval(removal)))}
                >
                  {text.finish}
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      <p role="status">{undone && text.undone}</p>
      {problem !== undefined && (
        <p class="error" role="alert">
          {explainRefusal(problem)}
        </p>
      )}
      {question}
    </Panel>
  );
}

function namesIn(removal: Removal): string {
  const names = removal.players.map(({ name }) => name || bootText().home.player(1));
  return new Intl.ListFormat(language.value).format(names);
}
