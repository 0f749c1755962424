import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceUrl } from '../../link/board/faces.ts';
import { formatSeconds } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { iconUrl } from '../../ui/art.ts';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { LANDS } from './lands.ts';
import { CHAPTERS, type Chapter, LEVELS, LEVELS_PER_CHAPTER, type Level } from './levels.ts';
import { LEVEL_COUNT, type Progress, STARS_PER_LEVEL, starRow, starsOn } from './progress.ts';
import './map.css';

// Distances down a chapter are counted in levels, and those across it in hundredths of its width.
const SWING = 33;
const LEVELS_PER_BEND = 3;
const ROAD_SAMPLES = 96;
/** The road runs on at both ends, to go under the chapters' signs. */
const OVERRUN = 0.7;
const ROAD_END = LEVELS_PER_CHAPTER + OVERRUN;
const BENDS = Array.from({ length: LEVELS_PER_CHAPTER / LEVELS_PER_BEND }, (_, bend) => bend);

const across = (down: number): number => 50 - SWING * Math.sin((Math.PI * down) / LEVELS_PER_BEND);

function placeAt(x: number, down: number): Record<string, string> {
  return { left: `${x}%`, top: `${(100 * down) / LEVELS_PER_CHAPTER}%` };
}

function roadTo(end: number): string {
  const downs = Array.from(
    { length: ROAD_SAMPLES + 1 },
    (_, sample) => ((end + OVERRUN) * sample) / ROAD_SAMPLES - OVERRUN,
  );
  return `M${downs.map((down) => `${across(down).toFixed(2)} ${down.toFixed(3)}`).join('L')}`;
}

export function JourneyMap({ progress }: { progress: Progress }): JSX.Element {
  const { map, goals } = restText().journey;
  const { current, stars } = progress;
  const lands = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => lands.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }),
    [],
  );
  return (
    <Page
      title={bootText().modes.journey.name}
      aside={<StarCount stars={stars} of={LEVEL_COUNT} />}
      footer={
        <a class="button main onward" href={`#/journey/${current}`}>
          {map.play(current)} <span>{goals.line(formatSeconds(LEVELS[current - 1].par))}</span>
        </a>
      }
    >
      <div class="lands" ref={lands}>
        {CHAPTERS.map((chapter) => (
          <Land key={chapter} chapter={chapter} progress={progress} />
        ))}
      </div>
    </Page>
  );
}

function Land({ chapter, progress }: { chapter: Chapter; progress: Progress }): JSX.Element {
  const { chapters, map } = restText().journey;
  const { ground, landmarks, animals } = LANDS[chapter];
  const levels = LEVELS.filter((level) => level.chapter === chapter);
  const numbers = levels.map(({ number }) => number);
  const travelled = Math.min(progress.current - numbers[0] + 0.5, ROAD_END);
  return (
    <section class="land" style={{ '--near': ground[0], '--far': ground[1] }}>
      <header class="panel">
        <span class="soft">{map.chapter(CHAPTERS.indexOf(chapter) + 1)}</span>
        {travelled > 0 ? (
          <StarCount stars={starsOn(progress.cleared, numbers)} of={levels.length} />
        ) : (
          <Icon name="locked" />
        )}
        <h2>{chapters[levels[0].place].name}</h2>
        <p>{chapters[levels[0].place].intro}</p>
      </header>
      <div class="way">
        <svg viewBox={`0 0 100 ${LEVELS_PER_CHAPTER}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="verge" d={roadTo(ROAD_END)} />
          <path class="road" d={roadTo(ROAD_END)} />
          {travelled > 0 && <path class="steps-taken" d={roadTo(travelled)} />}
        </svg>
        {BENDS.map((bend) => {
          const down = (bend + 0.5) * LEVELS_PER_BEND;
          const side = bend % 2 === 0 ? 1 : -1;
          return (
            <div key={bend} class="scenery" style={{ ...placeAt(50 + side * 22, down), '--side': side }}>
              <img src={iconUrl(landmarks[bend % 2])} alt="" loading="lazy" draggable={false} />
              <img src={faceUrl(animals[((bend + 1) >> 1) % 2])} alt="" loading="lazy" draggable={false} />
            </div>
          );
        })}
        <ol start={numbers[0]}>
          {levels.map((level, index) => (
            <li key={level.number} style={placeAt(across(index + 0.5), index + 0.5)}>
              <Stop level={level} progress={progress} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function Stop({ level: { number }, progress }: { level: Level; progress: Progress }): JSX.Element {
  const { map, goals } = restText().journey;
  const name = bootText().game.levelNumber(number);
  if (number > progress.current) {
    return (
      <span class="stop locked" role="img" aria-label={`${name}, ${map.locked}`}>
        {number}
      </span>
    );
  }
  const stars = starsOn(progress.cleared, [number]);
  return (
    <a
      class="stop"
      href={`#/journey/${number}`}
      aria-label={`${name}, ${goals.count(stars)}`}
      aria-current={number === progress.current ? 'step' : undefined}
    >
      {number}
      {stars > 0 && <span class="stop-stars">{starRow(stars)}</span>}
    </a>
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
