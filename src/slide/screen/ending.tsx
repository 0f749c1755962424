import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../lib/geometry.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import type { EndingOffer, EndingProps } from '../../play/screen/parts.ts';
import type { Ending as Concluded } from '../../play/session.ts';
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
  ending: Concluded;
  parts: SlideParts;
  offers: readonly EndingOffer[];
  onHarder: (grid: Grid) => void;
  onPicture: () => void;
}

/** Stands beside the board and not over it, since the finished picture is the reward. */
export function Ending({ ending, parts, offers, onHarder, onPicture, ...shown }: Props): JSX.Element {
  const { run, game } = shown;
  const { result, record } = ending;
  const { ending: text, tools, records } = restText().slide;
  const common = bootText().game;
  const heading = useRef<HTMLHeadingElement>(null);
  const standing = useLoaded(() => readStanding(result.mode, result.variant), [result]);
  const harder = harderGrid(game.board.peek());
  const shortest = game.adviser.shortest.value;
  const invites = !parts.Verdict && !parts.Onward;
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <section class="panel slide-ending" aria-label={text.title}>
      <h2 ref={heading} tabIndex={-1}>
        {text.title} <span role="status">{record && common.newRecord}</span>
      </h2>
      {parts.Comparison ? (
        <parts.Comparison {...shown} />
      ) : (
        <Figures
          of={[
            [records.moves, result.moves],
            shortest !== undefined && [text.shortest, shortest],
            [common.time, formatMs(result.ms)],
            result.hints > 0 && [common.hints, result.hints],
          ]}
        />
      )}
      {parts.Verdict && <parts.Verdict {...shown} />}
      {invites && <p>{harder ? text.tooEasy : text.noneHarder}</p>}
      {invites && harder && (
        <button type="button" class="button main" onClick={() => onHarder(harder)}>
          {text.harder(formatGrid(harder))}
        </button>
      )}
      <NameField result={result} />
      {/* After the name, which it may pass on. */}
      {parts.Onward && <parts.Onward {...shown} />}
      <div class="actions">
        <button type="button" class="button" onClick={() => void run.restart()}>
          {text.again}
        </button>
        <button type="button" class="button" onClick={onPicture}>
          {tools.picture}
        </button>
        {parts.Actions && <parts.Actions {...shown} />}
        {offers.map((Offer) => (
          <Offer key={Offer} {...shown} />
        ))}
        <ExitButton />
      </div>
      {result.hints > 0 && <p class="soft">{text.helped}</p>}
      {standing && !parts.Comparison && <StandingTable standing={standing} />}
    </section>
  );
}
