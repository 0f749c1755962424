import { dealRectangle, type LinkMode } from '../../link/mode.ts';
import { makeStage, type Stage } from '../../link/stage.ts';
import { textSetting } from '../../platform/settings.ts';
import { listBests } from '../../platform/storage/results.ts';

export const ANIMAL_SIZES = ['12x7', '8x6'] as const;
export type AnimalSize = (typeof ANIMAL_SIZES)[number];

const COPIES = 4;

const lastSize = textSetting('animalsSize');

export function toAnimalSize(variant: string): AnimalSize {
  return ANIMAL_SIZES.find((size) => size === variant) ?? '12x7';
}

/** Each board is a run of its own, numbered after the last one cleared. */
export const animals: LinkMode = {
  id: 'animals',
  route: '/animals',
  async deal(variant = lastSize.value): Promise<Stage> {
    lastSize.choose(variant);
    const size = toAnimalSize(variant);
    const [columns, rows] = size.split('x').map(Number);
    const [dealt, bests] = await Promise.all([
      dealRectangle(columns, rows, (columns * rows) / COPIES),
      listBests('animals'),
    ]);
    const cleared = Math.max(0, ...bests.map(({ lastStage }) => lastStage));
    return makeStage({ ...dealt, variant: size, number: cleared + 1 });
  },
};
