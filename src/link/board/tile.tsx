import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../lib/geometry.ts';
import { prefersReducedMotion } from '../../platform/screen.ts';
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
const GAP = 2;
const THICKNESS = 8;
const MARGIN = 3;
const FLIP_MS = 160;

/** One tile, filling its parent. Its marks come from the classes of that parent. */
export function Tile({ size, face, iced, bonus, crossed, faceDown = false }: Props): JSX.Element {
  const ref = useRef<SVGSVGElement>(null);
  const wasDown = useRef(faceDown);
  useLayoutEffect(() => {
    if (wasDown.current !== faceDown && !prefersReducedMotion())
      ref.current?.animate({ transform: 'scale(0,1.15)', offset: 0, easing: 'ease-out' }, FLIP_MS);
    wasDown.current = faceDown;
  }, [faceDown]);

  const unit = 100 / Math.min(size.width, size.height);
  const [width, height] = [size.width * unit, size.height * unit];
  const whole = { x: GAP, y: GAP, width: width - 2 * GAP, height: height - 2 * GAP, rx: 17 };
  const top = { ...whole, height: whole.height - THICKNESS };
  const inset = (by: number): object => ({
    x: GAP + by,
    y: GAP + by,
    width: top.width - 2 * by,
    height: top.height - 2 * by,
  });
  const middle = `M${width / 2} ${(height - THICKNESS) / 2}`;
  // For what is drawn in a square of 100, and takes the tile's shape.
  const stretch = `scale(${width / 100} ${height / 100})`;
  const shown = faceDown ? undefined : face;
  return (
    <svg
      ref={ref}
      class={faceDown ? 'tile back' : face ? 'tile' : 'tile stone'}
      viewBox={`0 0 ${width} ${height}`}
      fill={shown?.ground()}
      aria-hidden="true"
    >
      {face || faceDown ? (
        <>
          <rect class="tile-body" {...whole} />
          <rect class="tile-edge" {...whole} />
          <rect class="tile-top" {...top} />
        </>
      ) : (
        <g transform={stretch}>
          <path fill="#565a68" stroke="#24252e" d="M26 6 62 3 88 15 97 48 94 82 74 97 24 96 5 80 3 36z" />
          <path fill="#8b909e" d="M27 8 62 5 86 17 93 48 78 74 36 80 8 68 5 37z" />
          <path fill="#b7bbc6" d="M27 8 62 5 86 17 62 32 30 36 5 37z" />
          <path fill="none" stroke="#464956" d="M64 5 56 24l9 14-7 15m7-15 13 5M24 74l6-14-7-8M66 65h4" />
        </g>
      )}
      {faceDown && (
        <>
          <rect class="tile-gilt" {...inset(9)} rx={10} />
          <path class="tile-gilt" d={`${middle}m0-27 18 18-18 18-18-18zm0 18 18 18-18 18-18-18z`} />
        </>
      )}
      {iced && (
        <g transform={stretch}>
          <rect class="tile-ice" x={3} y={3} width={94} height={94} rx={9} />
          <path fill="#4db4f0" d="M5 95V84l7 5h76l2-79h5v85z" />
          <path fill="#fffc" d="M5 46 46 5h20L5 66zM90 48 50 89h10l30-31z" />
        </g>
      )}
      {shown?.Picture ? (
        <shown.Picture url={shown.url()} top={top} />
      ) : (
        shown && <image href={shown.url()} {...inset(iced ? 7 : MARGIN)} />
      )}
      {iced && (
        <path
          class="tile-frost"
          transform={stretch}
          d="M1 12Q0 0 14 0h72q14 0 13 12l-4 28-6-26-5 10-5-13q-9 3-15-1l-4 7-4-7q-14 4-26 0l-5 11-6-9-6 19z"
        />
      )}
      {bonus && (
        <>
          <circle class="tile-mark" cx={17} cy={height - 21} r={21} />
          <image href={iconUrl(BONUS_ICONS[bonus])} x={0} y={height - 38} width={34} height={34} />
        </>
      )}
      {crossed && <path class="tile-cross" d={`${middle}m-30-30 60 60m0-60-60 60`} />}
    </svg>
  );
}
