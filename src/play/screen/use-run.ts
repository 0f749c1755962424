import { useEffect } from 'preact/hooks';
import { bootText } from '../../locales/text.ts';
import { iconUrl } from '../../ui/art.ts';
import type { AskToConfirm } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { notify } from '../../ui/notices.tsx';
import { startWorker } from '../../worker/client.ts';
import { Run, type RunRules } from '../run.ts';
import type { Playable, Timed } from '../session.ts';

/** Opens a saved or new game for as long as the screen is shown. */
export function useRun<Saved extends Timed, Game extends Playable<Saved>>(
  rules: RunRules<Saved, Game>,
): Run<Saved, Game> | undefined {
  const run = useLoaded(
    () => {
      startWorker();
      // Asking for one sends for all the tools' pictures, which then arrive with the board.
      iconUrl('light-bulb');
      return Run.open(rules);
    },
    [],
    (opened) => opened.close(),
  );
  useEffect(() => run?.overtaken.listen(() => notify(bootText().notices.overtaken)), [run]);
  return run;
}

/** Calls `start`, asking first where that would end a game in progress. */
export function startOver(run: { atStake: boolean }, confirm: AskToConfirm, start: () => void): void {
  if (run.atStake) confirm(bootText().game.startOver, start);
  else start();
}
