// A puzzle holds all that it takes to play a work, and is what a gift carries.
import * as v from 'valibot';
import { countTiles, DRIFTS, parseBoard } from '../../engine/link/rules.ts';
import { parseVariant } from '../../slide/variant.ts';
import { isWithin, LONGEST, MOST_PAIRS, SHAPE_SIDE } from './limits.ts';

function textOf(longest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => isWithin(text, longest)),
  );
}

function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(v.unknown()), v.minLength(1), v.maxLength(MOST_PAIRS), v.array(item));
}

const side = v.pipe(textOf(LONGEST.side), v.regex(/\S/));
const name = textOf(LONGEST.name);

/** The language that each side is spoken in; empty where its script decides. */
export const voicesSchema = v.strictTuple([name, name]);

const deckSchema = v.variant('kind', [
  v.object({ kind: v.literal('words'), pairs: listOf(v.strictTuple([side, side])), voices: voicesSchema }),
  v.object({
    kind: v.literal('photos'),
    photos: listOf(v.object({ id: name, label: textOf(LONGEST.side) })),
  }),
  v.object({ kind: v.literal('ready'), id: name }),
]);

const shapeSchema = v.object({ board: v.pipe(v.string(), v.check(isShape)), drift: v.picklist(DRIFTS) });

export const puzzleSchema = v.object({
  name,
  from: name,
  message: textOf(LONGEST.message),
  play: v.variant('game', [
    v.object({ game: v.literal('link'), deck: deckSchema, shape: v.optional(shapeSchema) }),
    v.object({
      game: v.literal('slide'),
      picture: name,
      variant: v.pipe(
        v.string(),
        v.check((text) => parseVariant(text) !== undefined),
      ),
    }),
  ]),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type Deck = v.InferOutput<typeof deckSchema>;
export type Shape = v.InferOutput<typeof shapeSchema>;
export type Voices = v.InferOutput<typeof voicesSchema>;
export type LinkPlay = Extract<Puzzle['play'], { game: 'link' }>;
export type SlidePlay = Extract<Puzzle['play'], { game: 'slide' }>;

function isShape(text: string): boolean {
  try {
    const board = parseBoard(text);
    const tiles = countTiles(board);
    return tiles > 0 && tiles % 2 === 0 && Math.max(board.columns, board.rows) <= SHAPE_SIDE.most;
  } catch {
    return false;
  }
}
