import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { countTiles } from '../../engine/link/rules.ts';
import { Board } from '../../link/board/board.tsx';
import { faceUrl } from '../../link/board/faces.ts';
import { deal } from '../../link/board/glide.ts';
import type { LinkGame } from '../../link/game.ts';
import { Combo } from '../../link/screen/combo.tsx';
import { playFeedback } from '../../link/screen/feedback.ts';
import { type GameView, gameViewOf } from '../../link/screen/view.ts';
import { narrate, remarkOn } from '../../link/screen/words.ts';
import { formatMs } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { Announcer, useCues } from '../../play/screen/feedback.tsx';
import { useSize } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { useOwnKeys } from './keys.ts';
import type { Round } from './round.ts';
import { PLAYERS, type Player, ROUNDS_TO_WIN, rivalOf } from './terms.ts';
import './seat.css';

interface Props {
  round: Round;
  player: Player;
  onReady: () => void;
}

/** One player's half of the screen, which the styles turn to face them. */
export function Seat(props: Props): JSX.Element {
  const { round, player, onReady } = props;
  const { players, race } = restText().duel;
  const half = useRef<HTMLElement>(null);
  const size = useSize(half);
  const view = useMemo(() => racingView(round.games[player]), []);
  const keyed = useOwnKeys(player, view, onReady);
  const racing = round.clock.running.value;
  const wins = round.wins(player);
  useCues(view.game.cues, playFeedback);
  useLayoutEffect(() => {
    const layout = view.layout.peek();
    // The board was dealt unseen, behind the card.
    if (racing && round.clock.seconds.peek() === 0 && half.current && layout) deal(half.current, layout);
  }, [racing]);

  return (
    <section
      ref={half}
      class={`seat ${player}${keyed ? ' keyed' : ''}`}
      aria-label={players[player]}
      style={size && { '--width': `${size.width}px`, '--height': `${size.height}px` }}
    >
      <div class="desk">
        <header>
          <h2>{players[player]}</h2>
          <b role="img" aria-label={race.won(wins)}>
            {'★'.repeat(wins).padEnd(ROUNDS_TO_WIN, '☆')}
          </b>
          <Track round={round} player={player} />
        </header>
        <div class={racing || round.winner.value ? 'table' : 'table concealed'}>
          <Board
            view={view}
            cues={view.game.cues}
            onPress={(cell) => view.game.tap(cell)}
            label={race.board(players[player])}
          />
        </div>
        <Combo game={view.game} view={view} />
        <Remark view={view} />
        {!racing && <Card {...props} />}
      </div>
    </section>
  );
}

/** Nobody is coached in a race, and nothing zooms: a rival's finger must not start a pinch. */
function racingView(game: LinkGame): GameView {
  return gameViewOf(game, { tileSet: 'food', teach: () => undefined, zooms: false });
}

/** Both mascots on their way to the finish, the player's own in front. */
function Track({ round, player }: Omit<Props, 'onReady'>): JSX.Element {
  const { games } = round;
  const pairs = countTiles(games[player].history.opening.board) / 2;
  return (
    <div class="track" role="img" aria-label={bootText().game.pairsLeft(games[player].pairsLeft.value)}>
      {[rivalOf(player), player].map((runner) => (
        <i
          key={runner}
          style={{ transform: `translateX(${-100 * (games[runner].pairsLeft.value / pairs)}%)` }}
        >
          <Mascot player={runner} />
        </i>
      ))}
    </div>
  );
}

/** Lies over the heading for a moment, where it hides no tile. */
function Remark({ view }: { view: GameView }): JSX.Element {
  const remark = useSignal<string | undefined>(undefined);
  const narration = useSignal('');
  useCues(view.game.cues, (cue) => {
    remark.value = cue.type === 'shuffle' ? bootText().link.says.shuffled : remarkOn(cue);
    narration.value = narrate(cue, view) ?? '';
  });
  const { adviser, outcome } = view.game;
  const words =
    adviser.busy.value === 'shuffle' && !outcome.value ? bootText().link.says.deadForced : remark.value;
  return (
    <div class="remark">
      <div role="status">{words && <p key={words}>{words}</p>}</div>
      <Announcer words={narration} />
    </div>
  );
}

/** Covers the board before and after the race. */
function Card({ round, player, onReady }: Props): JSX.Element {
  const { race, players } = restText().duel;
  const { game } = bootText();
  const [winner, champion, count] = [round.winner.value, round.champion.value, round.count.value];
  if (winner) {
    const score = `${round.wins(player)} – ${round.wins(rivalOf(player))}`;
    const title = champion ? race.takesMatch : race.takesRound;
    const left = round.games[player].pairsLeft.value;
    return (
      <div key="result" class="card result">
        {winner === player ? (
          <Icon name={champion ? 'trophy' : 'party-popper'} />
        ) : (
          <Mascot player={player} />
        )}
        <h3>{winner === player ? race[champion ? 'youWinMatch' : 'youWinRound'] : title(players[winner])}</h3>
        <p>
          <b>{score}</b> · {left > 0 ? game.pairsLeft(left) : formatMs(round.clock.ms)}
        </p>
        <button type="button" class="button main" onClick={onReady}>
          {champion ? restText().ending.playAgain : race.next}
        </button>
      </div>
    );
  }
  const ready = round.ready.value;
  if (ready.length === PLAYERS.length) {
    return (
      <div class="card" aria-hidden="true">
        <b key={count} class="count">
          {count || undefined}
        </b>
      </div>
    );
  }
  const waiting = ready.includes(player);
  return (
    <div class="card">
      <Mascot player={player} />
      <p role="status">{waiting ? race.waiting(players[rivalOf(player)]) : race.bothReady}</p>
      <button type="button" class="button main" aria-pressed={waiting} onClick={onReady}>
        {race.ready}
      </button>
    </div>
  );
}

export function Mascot({ player }: { player: Player }): JSX.Element {
  return <img class="icon mascot" src={faceUrl(player)} alt="" draggable={false} />;
}
