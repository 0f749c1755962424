import type { JSX } from 'preact';
import type { Size } from '../../lib/geometry.ts';
import { iconUrl } from '../../ui/art.ts';
import type { IconName } from '../../ui/art-names.ts';
import type { Bonus } from '../stage.ts';
import './board.css';
import type { Face } from './faces.ts';

const BONUS_ICONS: Record<Bonus, IconName> = {
  time: 'alarm-clock',
  hint: 'light-bulb',
  shuffle: 'game-die',
};

interface Props {
  size: Size;
  /** Left out for a stone. */
  face?: Face;
  iced?: boolean;
  bonus?: Bonus;
  crossed?: boolean;
  /** Shows its back. */
  faceDown?: boolean;
}

/** In hundredths of the tile's smaller side. */
const GAP = 3;
const THICKNESS = 8;
const PICTURE = 84;
const MARK = 52;

/** One tile, filling its parent. Its colours come from the classes of that parent. */
export function Tile({ size, face, iced, bonus, crossed }: Props): JSX.Element {
  const unit = 100 / Math.min(size.width, size.height);
  const [width, height] = [size.width * unit, size.height * unit];
  const top = { x: GAP, y: GAP, width: width - 2 * GAP, height: height - 2 * GAP - THICKNESS, rx: 17 };
  const [x, y] = [width / 2, (height - THICKNESS) / 2];
  const side = Math.min(PICTURE, top.height - 8);
  const square = (length: number): object => ({
    x: x - length / 2,
    y: y - length / 2,
    width: length,
    height: length,
  });
  return (
    <svg
      class={face ? (face.Picture ? 'tile framed' : 'tile') : 'tile stone'}
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--hue': face?.hue }}
      aria-hidden="true"
    >
      <rect class="tile-edge" {...top} y={GAP + THICKNESS} />
      <rect class="tile-top" {...top} />
      {face?.Picture ? (
        <face.Picture url={face.url()} top={top} />
      ) : (
        <image href={face ? face.url() : iconUrl('rock')} {...square(face ? side : 62)} />
      )}
      {iced && (
        <>
          <rect class="tile-ice" {...top} />
          <path class="tile-glint" d={`M14 34L36 12M${width - 14} ${height - 46}l-24 24`} />
          <image href={iconUrl('snowflake')} x={width - 42} y={5} width={36} height={36} />
        </>
      )}
      {bonus && (
        <>
          <circle class="tile-mark" cx={MARK / 2} cy={MARK / 2} r={MARK / 2 - 1} />
          <image href={iconUrl(BONUS_ICONS[bonus])} x={6} y={6} width={MARK - 12} height={MARK - 12} />
        </>
      )}
      {crossed && <path class="tile-cross" d={`M${x - 30} ${y - 30}l60 60m0-60l-60 60`} />}
    </svg>
  );
}
