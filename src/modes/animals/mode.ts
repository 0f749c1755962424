import { countTiles, formatBoard } from '../../engine/link/rules.ts';
import { newSeed } from '../../lib/random.ts';
import { dealRectangle, type LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { ease, textSetting } from '../../platform/settings.ts';
import { listBests } from '../../platform/storage/results.ts';
import { callWorker } from '../../worker/client.ts';
import { varietyLayout } from './variety.ts';

const ANIMAL_BOARDS = ['12x7', '8x6', 'variety'] as const;
type AnimalBoard = (typeof ANIMAL_BOARDS)[number];

const COPIES = 4;

const lastBoard = textSetting('animalsSize');

export function toAnimalBoard(variant: string): AnimalBoard {
  return ANIMAL_BOARDS.find((board) => board === variant.split('-')[0]) ?? '12x7';
}

export function boardsOffered(): readonly AnimalBoard[] {
  return ANIMAL_BOARDS.filter((board) => !(ease.bigTiles.value && board === '12x7'));
}

export function isVariety({ variant }: { variant: string }): boolean {
  return toAnimalBoard(variant) === 'variety';
}

/** The last stage cleared. The two rectangles share their numbers, and Variety has its own. */
export async function readCleared(database?: string): Promise<{ rectangles: number; variety: number }> {
  const bests = await listBests('animals', database);
  const last = (variety: boolean): number =>
    bests.reduce((most, best) => (isVariety(best) === variety ? Math.max(most, best.lastStage) : most), 0);
  return { rectangles: last(false), variety: last(true) };
}

/** Each board is a run of its own, numbered after the last one cleared. */
export const animals: LinkMode = {
  id: 'animals',
  route: '/animals',
  dealsBig: true,
  async deal(variant = lastBoard.value): Promise<Stage> {
    const asked = toAnimalBoard(variant);
    if (variant !== lastBoard.peek()) lastBoard.choose(asked);
    const big = ease.bigTiles.peek();
    if (asked === 'variety') return dealVariety((await readCleared()).variety + 1, big);
    const board = big ? '8x6' : asked;
    const [columns, rows] = board.split('x').map(Number);
    const [dealt, cleared] = await Promise.all([
      dealRectangle(columns, rows, (columns * rows) / COPIES),
      readCleared(),
    ]);
    return makeStage({ ...dealt, variant: board, number: cleared.rectangles + 1, ...(big && { big }) });
  },
};

async function dealVariety(number: number, big: boolean): Promise<Stage> {
  const spec = { ...varietyLayout(number, innerWidth > innerHeight, big), seed: newSeed() };
  const layout = await callWorker('layOutShape', [spec]);
  const { drift, seed } = spec;
  const faces = Math.floor(countTiles(layout) / COPIES);
  const { board, solution } = await callWorker('deal', [{ layout, faces, drift, seed }]);
  // A variant for each stage, so that no time is held against that of a different board.
  const variant = `variety-${number}${big ? '-big' : ''}`;
  return makeStage({ variant, number, board: formatBoard(board), solution, drift, ...(big && { big }) });
}
