/** The shapes of Free play, apart from their geometry so that the page can list them cheaply. */
export const SHAPES = [
  'full',
  'diamond',
  'heart',
  'ring',
  'cross',
  'pyramid',
  'hourglass',
  'islands',
] as const;
export type Shape = (typeof SHAPES)[number];

export const STONE_AMOUNTS = ['none', 'few', 'many'] as const;
export type StoneAmount = (typeof STONE_AMOUNTS)[number];
