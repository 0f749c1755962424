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
          <path fill="#66d4fff0" d="M5 5h90v90H5z" />
          <path fill="#fffa" d="M5 52 52 5h18L5 70zM95 44 44 95h12l39-39z" />
        </g>
      )}
      {shown?.Picture ? (
        <shown.Picture url={shown.url()} top={top} size={size} />
      ) : (
        shown && <image href={shown.url()} {...inset(iced ? 7 : MARGIN)} />
      )}
      {iced && (
        <path
          class="tile-frost"
          transform={stretch}
          d="M1 11Q1 1 11 1h78q10 0 10 10v78q0 10-10 10H11Q1 99 1 89zm7 68q2 11 14 11h56q12 0 14-11V42l-4-26-5 11-5-17H63l-4 7-4-7H29l-5 12-5-11-6 21-5-12z"
        />
      )}
      {bonus && (
        <>
          <rect fill="none" stroke="#6d2fd6" stroke-width={5} {...top} />
          <circle class="tile-mark" cx={18} cy={height - 22} r={22} />
          <image href={iconUrl(BONUS_ICONS[bonus])} x={0} y={height - 40} width={36} height={36} />
        </>
      )}
      {crossed && <path class="tile-cross" d={`${middle}m-30-30 60 60m0-60-60 60`} />}
    </svg>
  );
}
