import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { PIECES_PER_PICTURE, piecesOf } from '../../play/album.ts';
import { iconUrl } from '../../ui/art.ts';
import { type IconName, PLACES, type Place } from '../../ui/art-names.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { LEVELS_PER_CHAPTER } from './level.ts';
import './map.css';
import { LevelMarker, StopMarker } from './markers.tsx';
import { ChapterPicture } from './picture.tsx';
import { LEVEL_COUNT, type Progress, STARS_PER_LEVEL, starsOn } from './progress.ts';
import { across, insideBend, LEVELS_PER_BEND, placeAt, ROAD_END, roadTo } from './road.ts';
import { STOPS } from './stops/list.ts';

/** They stand in the first and the last bend of a chapter's road; its side stops take the two between. */
const LANDMARKS: Record<Place, readonly [IconName, IconName]> = {
  meadow: ['house-with-garden', 'deciduous-tree'],
  garden: ['kite', 'tulip'],
  desert: ['camel', 'cactus'],
  wood: ['maple-leaf', 'mushroom'],
  bay: ['sailboat', 'palm-tree'],
  peaks: ['snowman', 'evergreen-tree'],
  valley: ['sauropod', 'palm-tree'],
  hill: ['owl', 'house-with-garden'],
  fair: ['ferris-wheel', 'red-paper-lantern'],
  castle: ['dragon', 'castle'],
};

export function JourneyMap({ progress }: { progress: Progress }): JSX.Element {
  const { map, album } = restText().journey;
  const { current, stars } = progress;
  const lands = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => lands.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }),
    [],
  );
  return (
    <Page
      class="journey-map"
      title={bootText().modes.journey.name}
      aside={<StarCount stars={stars} of={LEVEL_COUNT} />}
      footer={
        <>
          <a class="button quiet" href="#/journey/album">
            <Icon name="framed-picture" />
            {album.title}
          </a>
          <a class="button main" href={`#/journey/${current}`}>
            {map.play(current)}
            <Glyph name="forward" />
          </a>
        </>
      }
    >
      <div ref={lands}>
        {PLACES.map((place, chapter) => (
          <Land key={place} place={place} first={chapter * LEVELS_PER_CHAPTER + 1} progress={progress} />
        ))}
      </div>
    </Page>
  );
}

function Land({ place, first, progress }: { place: Place; first: number; progress: Progress }): JSX.Element {
  const { chapters, map, album } = restText().journey;
  const numbers = Array.from({ length: LEVELS_PER_CHAPTER }, (_, index) => first + index);
  const travelled = Math.min(progress.current - first + 0.5, ROAD_END);
  const pieces = piecesOf(place, progress.furthest);
  const stops = STOPS.filter((stop) => stop.place === place).map((stop) => {
    const fork = stop.after - first + 0.5;
    return { stop, fork, ...insideBend(Math.floor(fork / LEVELS_PER_BEND)) };
  });
  return (
    <section class="land">
      <Backdrop place={place} />
      <header>
        <div>
          <p>
            {map.chapter(PLACES.indexOf(place) + 1)}
            {travelled > 0 ? (
              <StarCount stars={starsOn(progress.cleared, numbers)} of={numbers.length} />
            ) : (
              <Icon name="locked" />
            )}
          </p>
          <h2>{chapters[place].name}</h2>
          <p>{chapters[place].intro}</p>
        </div>
        {travelled > 0 && (
          <a
            href="#/journey/album"
            aria-label={`${album.title}, ${album.pieces(pieces, PIECES_PER_PICTURE)}`}
          >
            <ChapterPicture place={place} pieces={pieces} />
          </a>
        )}
      </header>
      <div class="way">
        <svg viewBox={`0 0 100 ${LEVELS_PER_CHAPTER}`} preserveAspectRatio="none" aria-hidden="true">
          {stops.map(({ stop, fork, x, down }) => (
            <path
              key={stop.id}
              class="byway"
              d={`M${across(fork)} ${fork}Q${across(fork)} ${down} ${x} ${down}`}
            />
          ))}
          <path class="verge" d={roadTo(ROAD_END)} />
          <path class="road" d={roadTo(ROAD_END)} />
          {travelled > 0 && <path class="steps-taken" d={roadTo(travelled)} />}
        </svg>
        {[insideBend(0), insideBend(3)].map(({ x, down }, index) => (
          <div key={down} class="landmark" style={placeAt(x, down)}>
            <img src={iconUrl(LANDMARKS[place][index])} alt="" loading="lazy" draggable={false} />
          </div>
        ))}
        <ol start={first}>
          {numbers.map((number, index) => (
            <li key={number} style={placeAt(across(index + 0.5), index + 0.5)}>
              <LevelMarker number={number} progress={progress} />
            </li>
          ))}
        </ol>
        <ul aria-label={map.stops}>
          {stops.map(({ stop, x, down }) => (
            <li key={stop.id} style={placeAt(x, down)}>
              <StopMarker stop={stop} progress={progress} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

/** Stars won, out of all that so many levels hold. */
function StarCount({ stars, of: levels }: { stars: number; of: number }): JSX.Element {
  const all = levels * STARS_PER_LEVEL;
  return (
    <b class="star-count" role="img" aria-label={restText().journey.map.stars(stars, all)}>
      <Icon name="star" />
      {stars}/{all}
    </b>
  );
}
