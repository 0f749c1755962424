// What stands on the map for a level, and for a side stop.
import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import type { IconName } from '../../ui/art-names.ts';
import { Icon } from '../../ui/icon.tsx';
import './markers.css';
import { type Progress, starRow, starsOn } from './progress.ts';
import type { Stop, StopKind } from './stops/list.ts';

const STOP_ICONS: Record<StopKind, IconName> = {
  rescue: 'front-facing-baby-chick',
  memory: 'flower-playing-cards',
  rush: 'high-voltage',
};

export function LevelMarker({ number, progress }: { number: number; progress: Progress }): JSX.Element {
  const name = bootText().game.levelNumber(number);
  if (number > progress.current) {
    return (
      <span class="level locked" role="img" aria-label={`${name}, ${restText().journey.map.locked}`}>
        {number}
      </span>
    );
  }
  const stars = starsOn(progress.cleared, [number]);
  return (
    <a
      class="level"
      href={`#/journey/${number}`}
      aria-label={`${name}, ${bootText().stars(stars)}`}
      aria-current={number === progress.current ? 'step' : undefined}
    >
      {number}
      {stars > 0 && <span class="marker-stars">{starRow(stars)}</span>}
    </a>
  );
}

export function StopMarker({ stop, progress }: { stop: Stop; progress: Progress }): JSX.Element {
  const name = bootText().stopKinds[stop.kind];
  const stars = progress.stops.get(stop.id)?.stars ?? 0;
  const sign = (
    <>
      <i>
        <Icon name={STOP_ICONS[stop.kind]} />
      </i>
      <span class="stop-name">
        {name}
        {stars > 0 && <span class="marker-stars">{starRow(stars)}</span>}
      </span>
    </>
  );
  if (stop.after > progress.furthest) {
    return (
      <span class="stop locked" role="img" aria-label={`${name}, ${restText().journey.map.locked}`}>
        {sign}
      </span>
    );
  }
  return (
    <a
      class={stars > 0 ? 'stop' : 'stop new'}
      href={`#/journey/${stop.id}`}
      aria-label={`${name}, ${bootText().stars(stars)}`}
    >
      {sign}
    </a>
  );
}
