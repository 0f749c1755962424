import { dealRectangle } from '../../link/mode.ts';
import { makeStage, type Stage, UNLIMITED_FORCED_SHUFFLES } from '../../link/stage.ts';
import { ease, textSetting } from '../../platform/settings.ts';
import type { Summary } from '../../platform/storage/saves.ts';
import type { Tally } from '../../play/records.ts';
import type { Run, RunRules } from '../../play/run.ts';
import { Round } from './round.ts';
import { type DuelSave, duelFormat, newRound } from './save.ts';
import { playerAt } from './seats.ts';
import { DUEL_SIZES, type DuelSize, SIDES, type Side, toDuelSize, toVariant } from './terms.ts';

const COPIES = 4;

const lastSize = textSetting('duelSize');

/** The best of three rounds. */
export type Match = Run<DuelSave, Round>;

export const duelRules: RunRules<DuelSave, Round> = {
  id: 'duel',
  format: duelFormat,
  measures: [],
  async deal(variant): Promise<Round> {
    if (variant) lastSize.choose(variant);
    const usual = ease.bigTiles.peek() ? DUEL_SIZES[0] : lastSize.peek();
    return new Round(newRound(await dealStage(toDuelSize(variant ?? usual))));
  },
  dealNext: async (round) => new Round(newRound(await dealStage(sizeOf(round)), round.finishes)),
  // A match that has not begun makes way for big tiles.
  resumes: (saved) =>
    !ease.bigTiles.peek() ||
    saved.games.fox.stage.variant === DUEL_SIZES[0] ||
    duelFormat.reach(saved).moves > 0,
  resume: (saved) => new Round(saved),
  summarise,
  resultOf,
};

export function sizeOf(round: Round): DuelSize {
  return toDuelSize(round.games.fox.stage.variant);
}

/** A player is ready to race: on this round or, once it is won, on the next. */
export async function getReady(match: Match, side: Side): Promise<void> {
  const round = match.game.value;
  if (round.champion.value) await match.restart(sizeOf(round));
  else if (round.winner.value) await match.next();
  match.game.value.declareReady(side);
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
    left: Math.min(...SIDES.map((side) => round.games[side].pairsLeft.value)),
    started: round.number > 1 || SIDES.some((side) => round.games[side].history.canUndo.value),
    ended: round.champion.value !== undefined,
  };
}

function resultOf({ champion, finishes, games }: Round): Tally | undefined {
  if (!champion.value) return undefined;
  return {
    mode: 'duel',
    variant: toVariant({
      size: toDuelSize(games.fox.stage.variant),
      winner: champion.value,
      seated: { fox: playerAt('fox')?.id, panda: playerAt('panda')?.id },
    }),
    outcome: 'won',
    ranked: false,
    stage: finishes.length,
    ms: Math.min(...finishes.map(({ ms }) => ms)),
    moves: 0,
  };
}
