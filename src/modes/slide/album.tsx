import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { isPlace, lastLevelOf, PIECES_PER_PICTURE } from '../../play/album.ts';
import { QuietButton } from '../../play/screen/ending-dialog.tsx';
import { albumPicture } from '../../slide/pictures/ids.ts';
import { SCRAMBLED_ROUTE } from '../../slide/run.ts';
import type { SlideParts } from '../../slide/screen/parts.ts';
import { SlideScreen } from '../../slide/screen/screen.tsx';
import type { Place } from '../../ui/art-names.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Problem } from '../../ui/problem.tsx';
import { goUp } from '../../ui/router.ts';
import { albumMode, readPiecesMissing, routeOfPicture } from './mode.ts';

/** `#/slide/album/PLACE`: a chapter's picture, once the Journey has uncovered it. */
export function AlbumSlide({ name }: { name: string }): JSX.Element {
  const { album, badBoard } = restText().slide;
  if (isPlace(name)) return <Chapter place={name} />;
  const onward = { label: album.toSlide, address: SCRAMBLED_ROUTE };
  return <Problem title={badBoard.title} message={album.unknown} onward={onward} />;
}

function Chapter({ place }: { place: Place }): JSX.Element | null {
  const { slide, journey } = restText();
  const missing = useLoaded(() => readPiecesMissing(place));
  const parts = useMemo(() => partsOf(place), []);
  if (missing === undefined) return null;
  if (missing === 0) return <SlideScreen mode={albumMode(place)} parts={parts} />;
  const { name } = journey.chapters[place];
  const found = PIECES_PER_PICTURE - missing;
  return (
    <Problem
      title={slide.album.unfinishedTitle}
      message={slide.album.unfinished(name, found, PIECES_PER_PICTURE, lastLevelOf(place))}
      onward={{ label: slide.album.toJourney, address: '/journey' }}
    />
  );
}

function partsOf(place: Place): SlideParts {
  return {
    heading: () => restText().journey.chapters[place].name,
    firstPicture: albumPicture(place),
    Exit: () => <QuietButton label={restText().journey.album.title} onClick={() => goUp('/journey/album')} />,
    routeOf: routeOfPicture,
  };
}
