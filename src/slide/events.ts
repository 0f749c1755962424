// A game may run to tens of thousands of moves, and is saved after each. As objects they would all be copied every
// time, so a save holds them as one text: `PIECE@MILLISECONDS` and a space for each.

export interface SlideEvent {
  type: 'slide';
  at: number;
  /** The one touched: all between it and the gap go with it. */
  piece: number;
}

const BLOCK = 256;

/** The text of each full block, by its last item. A history grows and shrinks at its end, so that item decides it. */
const blocks = new WeakMap<object, string>();

export function formatEvents<Item extends object>(
  items: readonly Item[],
  eventOf: (item: Item) => SlideEvent,
): string {
  let text = '';
  for (let start = 0; start < items.length; start += BLOCK) {
    const last: Item | undefined = items[start + BLOCK - 1];
    const block =
      (last && blocks.get(last)) ??
      items
        .slice(start, start + BLOCK)
        .map(eventOf)
        .map(({ piece, at }) => `${piece}@${at} `)
        .join('');
    if (last) blocks.set(last, block);
    text += block;
  }
  return text;
}

/** Throws where the text is anything else. */
export function parseEvents(text: string): SlideEvent[] {
  const words = text.split(' ');
  if (words.pop() !== '') throw new Error('The moves are cut off.');
  return words.map((word) => {
    const [, piece, at] = /^(\d{1,2})@(\d{1,15})$/.exec(word) ?? [];
    if (!piece) throw new Error(`"${word}" is no move.`);
    return { type: 'slide', at: Number(at), piece: Number(piece) };
  });
}
