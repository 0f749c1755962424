import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { SlideOffer } from '../../modes/challenge/slide-offer.tsx';
import type { Ending as Concluded } from '../../play/session.ts';
import type { SlideGame } from '../game.ts';
import { readStanding } from '../records.ts';
import { formatGrid, type Grid, harderGrid } from '../variant.ts';
import '../../play/screen/ending.css';
import { NameField } from '../../play/screen/name-field.tsx';
import { ExitButton } from '../../play/screen/pause.tsx';
import { Figures } from '../../ui/figures.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { StandingTable } from './standing.tsx';

interface Props {
  game: SlideGame;
  ending: Concluded;
  picture: string;
  /** Where the puzzle is a challenge: takes the place of the figures, and makes answering it the main thing. */
  comparison?: ComponentChildren;
  /** Takes the place of the offer of a harder size. */
  verdict?: ComponentChildren;
  onHarder: (grid: Grid) => void;
  onAgain: () => void;
  onPicture: () => void;
  /** More buttons, beside Exit. */
  children?: ComponentChildren;
}

/** Stands beside the board and not over it, since the finished picture is the reward. */
export function Ending({
  game,
  ending: { result, record },
  picture,
  comparison,
  verdict,
  onHarder,
  onAgain,
  onPicture,
  children,
}: Props): JSX.Element {
  const { ending: text, tools, records } = restText().slide;
  const common = bootText().game;
  const heading = useRef<HTMLHeadingElement>(null);
  const standing = useLoaded(() => readStanding(result.mode, result.variant), [result]);
  const harder = harderGrid(game.board.peek());
  const shortest = game.adviser.shortest.value;
  const invites = !comparison && !verdict;
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <section class="panel slide-ending" aria-label={text.title}>
      <h2 ref={heading} tabIndex={-1}>
        {text.title} <span role="status">{record && common.newRecord}</span>
      </h2>
      {comparison ?? (
        <Figures
          of={[
            [records.moves, result.moves],
            shortest !== undefined && [text.shortest, shortest],
            [common.time, formatMs(result.ms)],
            result.hints > 0 && [common.hints, result.hints],
          ]}
        />
      )}
      {verdict}
      {invites && <p>{harder ? text.tooEasy : text.noneHarder}</p>}
      {invites && harder && (
        <button type="button" class="button main" onClick={() => onHarder(harder)}>
          {text.harder(formatGrid(harder))}
        </button>
      )}
      <NameField result={result} />
      {/* After the name, which goes into the link. */}
      {comparison && <SlideOffer game={game} picture={picture} back />}
      <div class="actions">
        <button type="button" class="button" onClick={onAgain}>
          {text.again}
        </button>
        <button type="button" class="button" onClick={onPicture}>
          {tools.picture}
        </button>
        {children}
        {!comparison && <SlideOffer game={game} picture={picture} />}
        <ExitButton />
      </div>
      {result.hints > 0 && <p class="soft">{text.helped}</p>}
      {standing && !comparison && <StandingTable standing={standing} />}
    </section>
  );
}
