import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { playEffect } from '../../platform/audio/index.ts';
import { Announcer } from '../../play/screen/feedback.tsx';
import { startOver } from '../../play/screen/use-run.ts';
import { getReady, type Match, sizeOf } from './match.ts';
import { nameAt } from './seats.ts';
import { Choices, seating } from './setup.tsx';
import { SIDES } from './terms.ts';
import '../../play/screen/game.css';
import '../../play/screen/small-window.css';
import { ExitButton, Pause } from '../../play/screen/pause.tsx';
import { Tool } from '../../play/screen/tool.tsx';
import { useAutoPause } from '../../play/screen/use-auto-pause.ts';
import { Confetti } from '../../ui/confetti.tsx';
import { useConfirm } from '../../ui/dialog.tsx';
import { useTitle } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import './arena.css';
import { Seat } from './seat.tsx';

/** Both players' halves, and the strip between them. Mount a new one for each round. */
export function Arena({ match }: { match: Match }): JSX.Element {
  const { game, modes } = bootText();
  const { race } = restText().duel;
  const round = match.game.peek();
  const { clock } = round;
  const paused = useComputed(() => clock.isHeld('paused')).value;
  const [confirm, question] = useConfirm();
  const news = useComputed(() => {
    const [winner, count] = [round.winner.value, round.count.value];
    if (winner) return race[round.champion.value ? 'takesMatch' : 'takesRound'](nameAt(winner));
    return count > 0 ? String(count) : clock.running.value ? race.go : '';
  });
  useAutoPause(clock, true);
  useTitle(modes.duel.name);
  useSignalEffect(() => {
    if (round.count.value > 0) playEffect('select');
    else if (clock.running.value && clock.seconds.peek() === 0) playEffect('deal');
  });

  const newMatch = (size = sizeOf(round)): void => startOver(match, confirm, () => void match.restart(size));

  return (
    <main class={`arena ${seating.value}`}>
      <div class="referee">
        <h1>{race.round(round.number)}</h1>
        <Tool
          label={game.pause}
          icon={<Icon name="hourglass-not-done" />}
          shortcut="p"
          onUse={() => clock.hold('paused')}
        />
        {round.champion.value && <ExitButton />}
      </div>
      {SIDES.map((side) => (
        <Seat key={side} round={round} side={side} onReady={() => void getReady(match, side)} />
      ))}
      <Announcer words={news} />
      {round.champion.value && <Confetti />}
      {paused && (
        <Pause
          onResume={() => clock.release('paused')}
          actions={
            <button type="button" class="button" onClick={() => newMatch()}>
              {race.newMatch}
            </button>
          }
        >
          <Choices size={sizeOf(round)} onSize={newMatch} />
        </Pause>
      )}
      {question}
    </main>
  );
}
