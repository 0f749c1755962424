import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Face, facesOf } from '../../link/board/faces.ts';
import { Tile } from '../../link/board/tile.tsx';
import { chosenDeck, FIRST_DECK, listDecks } from '../../link/photo-decks.ts';
import { loadPhotos, photosIn } from '../../link/photos.ts';
import { linkSettings, TILE_SET_CHOICES } from '../../link/settings.ts';
import { restText } from '../../locales/text.ts';
import { players } from '../../platform/players/current.ts';
import { iconUrl } from '../../ui/art.ts';
import { Choice } from '../../ui/choice.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Preview } from '../../ui/pictures/thumbnail.tsx';
import { DeckChoice } from './deck-choice.tsx';

const SAMPLES = 3;
/** As the styles have it. */
const TILE = { width: 38, height: 44 };

export function TileSetChoice(): JSX.Element {
  const { link, tileSets } = restText().settings;
  useEffect(() => void loadPhotos(), []);
  // A restore or an erasure reads the players again. A deck whose last photo is deleted stays on show, for Put back.
  const decks = useLoaded(listDecks, [players.value]);
  const deck = chosenDeck(decks ?? [])?.id ?? FIRST_DECK;
  return (
    <>
      <div class="tile-sets">
        <Choice
          label={link.tiles}
          options={TILE_SET_CHOICES}
          value={linkSettings.tileSet.value}
          show={(set) => (
            <>
              <span>{samplesOf(set, deck)}</span>
              {tileSets[set]}
            </>
          )}
          onChoose={(set) => linkSettings.tileSet.choose(set)}
        />
      </div>
      {linkSettings.tileSet.value === 'photos' && decks && <DeckChoice decks={decks} chosen={deck} />}
    </>
  );
}

function samplesOf(set: (typeof TILE_SET_CHOICES)[number], deck: string): JSX.Element[] {
  const drawn = (face: Face, index: number): JSX.Element => <Tile key={index} size={TILE} face={face} />;
  if (set === 'auto') return [facesOf('characters')[0], facesOf('animals')[0], facesOf('food')[0]].map(drawn);
  if (set !== 'photos') return facesOf(set).slice(0, SAMPLES).map(drawn);
  const kept = photosIn(deck)
    .filter(({ removed }) => !removed)
    .slice(0, SAMPLES);
  return kept.length > 0
    ? kept.map(({ media }) => <Preview key={media.id} media={media} />)
    : [<img key="camera" src={iconUrl('camera')} alt="" />];
}
