import type { JSX } from 'preact';
import { formatMs, formatNumber } from '../../locales/format.ts';
import { bootText } from '../../locales/text.ts';
import { readBestTime } from '../../play/records.ts';
import { EndingDialog } from '../../play/screen/ending-dialog.tsx';
import { NameField } from '../../play/screen/name-field.tsx';
import { useOffers } from '../../play/screen/parts.ts';
import { ExitButton } from '../../play/screen/pause.tsx';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import type { LinkGame } from '../game.ts';
import { type LinkRun, retry } from '../run.ts';
import { isScored } from '../stage.ts';
import type { LinkParts } from './parts.ts';

interface Props {
  run: LinkRun;
  game: LinkGame;
  parts: LinkParts;
}

/** Says how a board ended, and offers the way on. */
export function Ending(props: Props): JSX.Element | null {
  return props.game.outcome.value && <Ended {...props} />;
}

function Ended({ run, game, parts }: Props): JSX.Element {
  const text = bootText().game;
  const { outcomes, ending: words, questions } = bootText().link;
  const outcome = game.outcome.value ?? 'gave-up';
  const cleared = outcome === 'cleared';
  const scored = isScored(game.stage);
  const overtime = game.overtime.value;
  const ending = run.ending.value;
  const MainFigures = parts.Comparison ?? (scored ? Points : Effort);
  const anew = cleared && !scored && !parts.Onward ? words.nextBoard : text.playAgain;
  const offers = useOffers(cleared && game.stage.seconds === null && !parts.Comparison);
  const shown = { run, game, art: parts.tileSet };

  return (
    <EndingDialog
      title={outcomes[cleared && scored && run.ended && !overtime ? 'won' : outcome]}
      won={cleared}
      record={ending?.record && !overtime}
    >
      <MainFigures {...shown} />
      {overtime && <p class="soft">{words.unranked}</p>}
      {ending?.result.ranked === false && !parts.Verdict && <p class="soft">{words.helped}</p>}
      {parts.Verdict && run.ended && <parts.Verdict {...shown} />}
      {scored && ending && <NameField result={ending.result} />}
      {cleared && !overtime && parts.Onward ? (
        <parts.Onward {...shown} />
      ) : (
        <button
          type="button"
          class="button main"
          onClick={() => (run.ended ? run.restart() : run.next())}
          autofocus
        >
          {run.ended ? anew : words.nextStage}
        </button>
      )}
      <div class="actions">
        {outcome === 'time' && (
          <button type="button" class="button" onClick={() => game.playOvertime()}>
            {words.overtime}
          </button>
        )}
        {parts.practice && (
          <button type="button" class="button" onClick={() => retry(run)}>
            {questions.restart}
          </button>
        )}
        {parts.records && run.ended && (
          <a class="button" href={`#/scores/${run.rules.id}`} data-replace>
            {parts.records()}
          </a>
        )}
        {parts.Actions && <parts.Actions {...shown} />}
        {offers.map((Offer) => (
          <Offer key={Offer} {...shown} />
        ))}
        <ExitButton />
      </div>
    </EndingDialog>
  );
}

function Points({ run, game }: Omit<Props, 'parts'>): JSX.Element {
  const text = bootText().game;
  const { ending } = bootText().link;
  const bonus = game.timeBonus.value;
  // Overtime adds nothing to what was recorded, not even where nothing was.
  const score = run.ending.value?.result.score ?? (game.scores ? game.score.value : 0);
  return (
    <Figures
      of={[
        [text.score, formatNumber(score)],
        bonus > 0 && [ending.timeBonus, `+${formatNumber(bonus)}`],
        [ending.stage, game.stage.number],
      ]}
    />
  );
}

function Effort({ run, game }: Omit<Props, 'parts'>): JSX.Element {
  const text = bootText().game;
  const { hints, shuffles, undos } = game.help.value;
  const best = useLoaded(() => readBestTime(run.rules.id, game.stage.variant));
  return (
    <Figures
      of={[
        [text.time, formatMs(game.clock.ms)],
        [bootText().link.ending.best, best === undefined ? '–' : formatMs(best)],
        hints > 0 && [text.hints, hints],
        shuffles > 0 && [text.shuffles, shuffles],
        undos > 0 && [text.undos, undos],
      ]}
    />
  );
}
