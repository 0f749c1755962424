import { dealRectangle } from '../../link/mode.ts';
import { makeStage, type Stage, UNLIMITED_FORCED_SHUFFLES } from '../../link/stage.ts';
import { textSetting } from '../../platform/settings.ts';
import type { Summary } from '../../platform/storage/saves.ts';
import type { Tally } from '../../play/records.ts';
import type { Run, RunRules } from '../../play/run.ts';
import { Round } from './round.ts';
import { type DuelSave, duelFormat, newRound } from './save.ts';
import { type DuelSize, PLAYERS, type Player, toDuelSize, toVariant } from './terms.ts';

const COPIES = 4;

const lastSize = textSetting('duelSize');

/** The best of three rounds. */
export type Match = Run<DuelSave, Round>;

export const duelRules: RunRules<DuelSave, Round> = {
  id: 'duel',
  format: duelFormat,
  measures: [],
  async deal(variant = lastSize.value): Promise<Round> {
    lastSize.choose(variant);
    return new Round(newRound(await dealStage(toDuelSize(variant))));
  },
  dealNext: async (round) => new Round(newRound(await dealStage(sizeOf(round)), round.finishes)),
  resume: (saved) => new Round(saved),
  summarise,
  resultOf,
};

export function sizeOf(round: Round): DuelSize {
  return toDuelSize(round.games.fox.stage.variant);
}

/** A player is ready to race: on this round or, once it is won, on the next. */
export async function getReady(match: Match, player: Player): Promise<void> {
  const round = match.game.value;
  if (round.champion.value) await match.restart(sizeOf(round));
  else if (round.winner.value) await match.next();
  match.game.value.declareReady(player);
}

async function dealStage(size: DuelSize): Promise<Stage> {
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

function resultOf({ champion, finishes, games }: Round): Tally | undefined {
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
