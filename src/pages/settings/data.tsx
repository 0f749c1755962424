import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RestText } from '../../locales/index.ts';
import { restText } from '../../locales/text.ts';
import {
  type AsideGame,
  type Backup,
  BackupError,
  deliver,
  discardAside,
  type Preview,
  type Restored,
} from '../../platform/backup/index.ts';
import { players } from '../../platform/players/current.ts';
import { PlayerError } from '../../platform/players/error.ts';
import { useConfirm } from '../../ui/dialog.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Panel } from '../../ui/page.tsx';
import { navigate } from '../../ui/router.ts';
import { RemoveDialog } from '../players/remove-dialog.tsx';
import { AsideGames } from './aside.tsx';
import { bringGameBack, erase, makeBackup, openBackup, preview, readAside, restore } from './backup.ts';
import { BackupReady, RestorePreview } from './data-dialogs.tsx';

type Text = RestText['data'];
type Task = keyof Text['busy'];

/** Words are chosen when they are shown, since a restore or an erasure may change the language. */
type State =
  | { is: 'idle' }
  | { is: 'busy'; task: Task }
  | { is: 'erasing' }
  | { is: 'written'; file: File }
  | { is: 'read'; backup: Backup; contents: Preview }
  | { is: 'done'; say: (text: Text) => string }
  | { is: 'failed'; problem: keyof Text['problems'] };

export function DataPanel(): JSX.Element {
  const text = restText().data;
  const [state, setState] = useState<State>({ is: 'idle' });
  const [confirm, question] = useConfirm();
  const chooser = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const busy = state.is === 'busy';
  const [tasksDone, setTasksDone] = useState(0);
  // Where storage fails, its own notice says so.
  const aside = useLoaded(() => readAside().catch(() => []), [tasksDone, players.value]);
  const rest = (): void => setState({ is: 'idle' });

  async function run(task: Task, work: () => Promise<State>): Promise<void> {
    setState({ is: 'busy', task });
    try {
      setState(await work());
    } catch (error) {
      setState({ is: 'failed', problem: problemOf(error) });
    }
    setTasksDone((count) => count + 1);
    requestAnimationFrame(() => report.current?.scrollIntoView({ block: 'nearest' }));
  }

  function read([file]: File[]): void {
    void run('reading', async () => {
      const backup = await openBackup(file);
      return { is: 'read', backup, contents: await preview(backup) };
    });
  }

  function bringBack(game: AsideGame): void {
    void run('restoring', async () => {
      await bringGameBack(game);
      navigate(game.record.summary.route);
      return { is: 'idle' };
    });
  }

  function discard({ id }: AsideGame): void {
    confirm(text.discard, () => run('erasing', () => discardAside(id).then(() => ({ is: 'idle' }))));
  }

  // Not `disabled`, which would drop the keyboard's focus.
  const action = (label: string, onUse: () => void): JSX.Element => (
    <button type="button" class="button" aria-disabled={busy || undefined} onClick={busy ? undefined : onUse}>
      {label}
    </button>
  );

  return (
    <Panel title={text.panel.title}>
      <p class="soft">{text.panel.purpose}</p>
      <div class="data">
        <div class="actions">
          {action(text.panel.backUp, () => run('writing', async () => handOver(await makeBackup())))}
          {action(text.panel.restore, () => chooser.current?.click())}
          {action(text.panel.erase, () => setState({ is: 'erasing' }))}
        </div>
        {/* No `accept`: a backup that was renamed must still be offered. */}
        <FileInput input={chooser} onFiles={read} />
        <div ref={report} class="data-report">
          <div role="status">
            {busy && (
              <p>
                {text.busy[state.task]} <progress aria-hidden="true" />
              </p>
            )}
            {state.is === 'done' && <p>{state.say(text)}</p>}
          </div>
          {state.is === 'failed' && (
            <p class="error" role="alert">
              {text.problems[state.problem]} {state.problem !== 'partly' && text.notes.unchanged}
            </p>
          )}
        </div>
      </div>
      <AsideGames games={aside ?? []} onBringBack={bringBack} onDiscard={discard} />
      {state.is === 'written' && (
        <BackupReady
          file={state.file}
          onSave={() => run('writing', () => handOver(state.file))}
          onClose={rest}
        />
      )}
      {state.is === 'read' && (
        <RestorePreview
          contents={state.contents}
          onRestore={(choices) => run('restoring', async () => tell(await restore(state.backup, choices)))}
          onClose={rest}
        />
      )}
      {state.is === 'erasing' && (
        <RemoveDialog
          question={text.erase}
          onConfirm={(atOnce) => run('erasing', () => eraseAll(atOnce))}
          onClose={rest}
        />
      )}
      {question}
    </Panel>
  );
}

function problemOf(error: unknown): keyof Text['problems'] {
  if (error instanceof BackupError) return error.problem;
  // Only storage can refuse an erasure.
  if (error instanceof PlayerError)
    return error.problem === 'full' || error.problem === 'newer' ? error.problem : 'refused';
  console.error(error);
  return 'unknown';
}

async function handOver(file: File): Promise<State> {
  const delivery = await deliver(file);
  if (delivery === 'needs-tap') return { is: 'written', file };
  if (delivery === 'no-downloads') return { is: 'failed', problem: delivery };
  if (delivery === 'cancelled') return { is: 'idle' };
  return { is: 'done', say: ({ done }) => done[delivery](file.name) };
}

async function eraseAll(atOnce: boolean): Promise<State> {
  await erase(atOnce);
  return { is: 'done', say: ({ done }) => (atOnce ? done.erased : done.erasedForAWeek) };
}

function tell({ players: arrived, games, results, works, media, displaced }: Restored): State {
  const say = ({ done }: Text): string => {
    const kinds = [
      arrived && done.players(arrived),
      games && done.games(games),
      results && done.results(results),
      works && done.works(works),
      media && done.media(media),
    ];
    const added = kinds.flatMap((words) => words || []);
    if (added.length + displaced === 0) return done.nothingNew;
    return [done.restored(added), displaced ? done.displaced(displaced) : ''].join(' ').trim();
  };
  return { is: 'done', say };
}
