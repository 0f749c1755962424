import { dealRectangle } from '../../link/mode.ts';
import { makeStage, type Stage, UNLIMITED_FORCED_SHUFFLES } from '../../link/stage.ts';
import { textSetting } from '../../platform/settings.ts';
import { openSlot, type Slot, type Summary } from '../../platform/storage/saves.ts';
import { oneAtATime } from '../../play/one-at-a-time.ts';
import type { Tally } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import { Round } from './round.ts';
import { type DuelSave, duelFormat, newRound } from './save.ts';
import { type DuelSize, PLAYERS, type Player, toDuelSize, toVariant } from './terms.ts';

const COPIES = 4;

const lastSize = textSetting('duelSize');

/** The best of three rounds. */
export class Match extends Session<DuelSave, Round> {
  private readonly deal = oneAtATime();

  /** The match in play, or else a new one. */
  static async open(): Promise<Match> {
    const slot = await openSlot('duel', duelFormat);
    if (slot.saved && !slot.saved.summary.ended) return new Match(slot);
    return new Match(slot, new Round(newRound(await deal(toDuelSize(lastSize.value)))));
  }

  private constructor(slot: Slot<DuelSave>, fresh?: Round) {
    super(slot, { revive: (saved) => new Round(saved), summarise, conclude }, fresh);
  }

  get size(): DuelSize {
    return toDuelSize(this.game.value.games.fox.stage.variant);
  }

  /** Whether starting anew would throw away something that the players have done. */
  get atStake(): boolean {
    const { started, ended } = summarise(this.game.value);
    return started && !ended;
  }

  async restart(size: DuelSize = this.size): Promise<void> {
    lastSize.choose(size);
    this.begin(new Round(newRound(await deal(size))));
  }

  /** A player is ready to race: on this round or, once it is won, on the next. */
  async stepUp(player: Player): Promise<void> {
    // Both players may ask at once, and must get the same round.
    if (this.game.value.winner.value) {
      await this.deal(() => this.dealNext());
    }
    this.game.value.declareReady(player);
  }

  private async dealNext(): Promise<void> {
    const round = this.game.value;
    if (round.champion.value) return this.restart();
    const stage = await deal(this.size);
    if (this.game.value === round) this.proceed(new Round(newRound(stage, round.finishes)));
  }
}

async function deal(size: DuelSize): Promise<Stage> {
  const [columns, rows] = size.split('x').map(Number);
  const dealt = await dealRectangle(columns, rows, (columns * rows) / COPIES);
  return makeStage({ ...dealt, variant: size, hints: 0, shuffles: UNLIMITED_FORCED_SHUFFLES, undo: false });
}

function summarise(round: Round): Summary {
  return {
    route: '/duel',
    mode: 'duel',
    variant: round.games.fox.stage.variant,
    stage: 1,
    left: Math.min(...PLAYERS.map((player) => round.games[player].pairsLeft.value)),
    started: round.number > 1 || PLAYERS.some((player) => round.games[player].history.canUndo.value),
    ended: round.champion.value !== undefined,
  };
}

function conclude({ champion, finishes, games }: Round): Tally | undefined {
  if (!champion.value) return undefined;
  return {
    mode: 'duel',
    variant: toVariant(games.fox.stage.variant, champion.value),
    outcome: 'won',
    ranked: false,
    stage: finishes.length,
    ms: Math.min(...finishes.map(({ ms }) => ms)),
    moves: 0,
  };
}
