import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../lib/geometry.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { EndingOffer, EndingProps } from '../../play/screen/parts.ts';
import type { SlideGame } from '../game.ts';
import { readStanding } from '../records.ts';
import type { SlideRun } from '../run.ts';
import { formatGrid, harderGrid } from '../variant.ts';
import type { SlideParts } from './parts.ts';
import '../../play/screen/ending.css';
import { NameField } from '../../play/screen/name-field.tsx';
import { ExitButton } from '../../play/screen/pause.tsx';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { StandingTable } from './standing.tsx';

interface Props extends EndingProps<SlideRun, SlideGame> {
  parts: SlideParts;
  offers: readonly EndingOffer[];
  onHarder: (grid: Grid) => void;
  onPicture: () => void;
}

/** Stands beside the board and not over it, since the finished picture is the reward. */
export function Ending({ parts, offers, onHarder, onPicture, ...shown }: Props): JSX.Element {
  const { run, game } = shown;
  // A puzzle that was watched has no result.
  const { result, record } = run.ending.value ?? {};
  const { hints } = game.help.value;
  const { ending: text, tools, records } = restText().slide;
  const common = bootText().game;
  const heading = useRef<HTMLHeadingElement>(null);
  const standing = useLoaded(async () => result && readStanding(result.mode, result.variant), [result]);
  const harder = harderGrid(game.board.peek());
  const shortest = game.adviser.shortest.value;
  const title = game.watched.value ? text.watchedTitle : text.title;
  const invites = result && !parts.Verdict && !parts.Onward;
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <section class="panel slide-ending" aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title} <span role="status">{record && common.newRecord}</span>
      </h2>
      {parts.Comparison ? (
        <parts.Comparison {...shown} />
      ) : (
        <Figures
          of={[
            [records.moves, game.moves.value],
            shortest !== undefined && [text.shortest, shortest],
            [common.time, formatMs(game.clock.ms)],
            hints > 0 && [common.hints, hints],
          ]}
        />
      )}
      {parts.Verdict && <parts.Verdict {...shown} />}
      {!result && <p>{text.watched}</p>}
      {invites && hints === 0 && <p>{harder ? text.tooEasy : text.noneHarder}</p>}
      {invites && harder && (
        <button type="button" class="button main" onClick={() => onHarder(harder)}>
          {text.harder(formatGrid(harder))}
        </button>
      )}
      {result && <NameField result={result} />}
      {/* After the name, which it may pass on. */}
      {result && parts.Onward && <parts.Onward {...shown} />}
      <div class="actions">
        <button type="button" class={result ? 'button' : 'button main'} onClick={() => void run.restart()}>
          {text.again}
        </button>
        <button type="button" class="button" onClick={onPicture}>
          {tools.picture}
        </button>
        {parts.Actions && <parts.Actions {...shown} />}
        {result && offers.map((Offer) => <Offer key={Offer} {...shown} />)}
        <ExitButton />
      </div>
      {result && hints > 0 && <p class="soft">{text.helped}</p>}
      {standing && !parts.Comparison && <StandingTable standing={standing} />}
    </section>
  );
}
