import type { JSX } from 'preact';
import { Album } from '../../link/album/album.tsx';
import { deckName, type PhotoDeck } from '../../link/photo-decks.ts';
import { linkSettings } from '../../link/settings.ts';
import { restText } from '../../locales/text.ts';
import { Choice } from '../../ui/choice.tsx';

/** Which deck is on the tiles, and its photos. */
export function DeckChoice({ decks, chosen }: { decks: readonly PhotoDeck[]; chosen: string }): JSX.Element {
  const text = restText().photos.decks;
  const names = new Map(decks.map((deck) => [deck.id, deckName(deck)]));
  return (
    <>
      {decks.length > 1 && (
        <div class="deck-choice">
          <Choice
            label={text.choose}
            options={[...names.keys()]}
            value={chosen}
            show={(id) => names.get(id)}
            onChoose={(id) => linkSettings.photoDeck.choose(id)}
          />
        </div>
      )}
      <Album key={chosen} deck={chosen} />
      <a class="button quiet" href="#/workshop">
        {text.workshop}
      </a>
    </>
  );
}
