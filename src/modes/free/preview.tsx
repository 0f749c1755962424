import type { JSX } from 'preact';
import { type Board, countTiles, type Drift, EMPTY, STONE } from '../../engine/link/rules.ts';
import { DriftSign, describeDrift } from '../../link/screen/drift-sign.tsx';
import { restText } from '../../locales/text.ts';

/** The board in small, the way up that it will be played. It keeps its room while the layout is worked out. */
export function Preview({ layout, drift }: { layout: Board | undefined; drift: Drift }): JSX.Element {
  if (!layout) return <div class="preview" />;
  const { columns, rows, cells } = layout;
  return (
    <div class="preview">
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        {cells.map(
          (value, cell) =>
            value !== EMPTY && (
              <rect
                key={cell}
                class={value === STONE ? 'rock' : undefined}
                x={(cell % columns) + 0.06}
                y={Math.floor(cell / columns) + 0.06}
                width={0.88}
                height={0.88}
                rx={0.18}
              />
            ),
        )}
      </svg>
      <p>
        <b>{restText().free.setup.pairs(countTiles(layout) / 2)}</b>
        <span>
          <DriftSign drift={drift} turned={false} /> {describeDrift(drift, false)}
        </span>
      </p>
    </div>
  );
}
