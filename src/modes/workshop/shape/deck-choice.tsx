import type { JSX } from 'preact';
import { countTiles, parseBoard } from '../../../engine/link/rules.ts';
import { restText } from '../../../locales/text.ts';
import { useLoaded } from '../../../ui/hooks.ts';
import { drawPairs, textsOf } from '../decks/pairs.ts';
import { allReady, nameReady } from '../decks/ready.ts';
import { deckOf, listedName } from '../shelf/finish.ts';
import { listItems, readItem } from '../shelf/store.ts';
import type { WorkOf } from '../shelf/work.ts';
import { isCramped, PHONE_ROOM } from './fit.ts';

/** What goes on a shape's tiles: a tile set, one of the player's decks, or a ready one. */
export function DeckChoice({
  shape,
  onChoose,
}: {
  shape: WorkOf<'shape'>;
  onChoose: (id: string) => void;
}): JSX.Element {
  const { shape: text, shelf, kinds, lacks } = restText().workshop;
  const own = useLoaded(async () =>
    (await listItems()).flatMap(({ id, work }) => {
      const deck = work.kind === 'ready' ? undefined : deckOf(work);
      return deck && 'kind' in deck ? { id, name: listedName(id, work) } : [];
    }),
  );
  const ready = allReady().map(([id, deck]) => ({ id, name: nameReady(deck), plain: deck.kind === 'tiles' }));
  const groups = {
    [text.tileSets]: ready.filter(({ plain }) => plain),
    [shelf.yours]: own ?? [],
    [kinds.ready]: ready.filter(({ plain }) => !plain),
  };
  const missing = own && ![...own, ...ready].some(({ id }) => id === shape.deck);
  const cramped = useLoaded(async () => {
    const deck = deckOf(await readItem(shape.deck));
    if ('lack' in deck || countTiles(parseBoard(shape.board)) === 0) return undefined;
    if (!isCramped(shape, textsOf(await drawPairs(deck)), PHONE_ROOM)) return undefined;
    return deck.kind === 'photos' ? text.namesLeftOut : text.cramped;
  }, [shape.deck, shape.board, shape.drift]);

  return (
    <>
      <label class="field">
        <span>{text.deck}</span>
        <select value={shape.deck} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
          {Object.entries(groups).map(
            ([label, decks]) =>
              decks.length > 0 && (
                <optgroup key={label} label={label}>
                  {decks.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </optgroup>
              ),
          )}
        </select>
      </label>
      {missing && (
        <p class="error" role="alert">
          {lacks['no-deck']}
        </p>
      )}
      {cramped && (
        <p class="warning" role="status">
          {cramped}
        </p>
      )}
    </>
  );
}
