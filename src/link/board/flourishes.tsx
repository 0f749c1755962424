import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isTile } from '../../engine/link/rules.ts';
import { playEffect } from '../../platform/audio/index.ts';
import type { Cues } from '../../play/cues.ts';
import { afterPaint, useCues } from '../../play/screen/feedback.tsx';
import type { LinkCue } from '../cue.ts';
import { drawPath, type Layout } from './layout.ts';
import { Spot } from './spot.tsx';
import { Tile } from './tile.tsx';
import { Trail } from './trail.tsx';
import type { BoardView } from './view.ts';

type Shown = Extract<LinkCue, { type: 'clear' | 'refuse' }>;

interface Props {
  view: BoardView;
  layout: Layout;
  cues: Cues<LinkCue>;
}

/** Any later, and sparks no longer seem to come from the tap. */
const LATE_MS = 400;

let sparkling: Promise<typeof import('./sparkle.ts') | undefined> | undefined;

/** What is drawn over the board for a moment after a pair is tapped. Each goes when its animation ends. */
export function Flourishes({ view, layout, cues }: Props): JSX.Element {
  const [shown, setShown] = useState<readonly { id: number; drawing: JSX.Element; kind: Shown['type'] }[]>(
    [],
  );
  const count = useRef(0);
  const sparkles = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not for the first board, which would then have to load the sounds.
    if (sparkling && !sparkles.current?.closest('.concealed')) playEffect('deal');
  }, [view]);
  useCues(cues, (cue) => {
    sparkling ??= import('./sparkle.ts').catch(() => undefined);
    const givenAt = performance.now();
    const { board } = view.position.peek();
    afterPaint(async () => {
      const module = await sparkling;
      if (sparkles.current && performance.now() - givenAt < LATE_MS)
        module?.sparkle(cue, { layer: sparkles.current, layout, board });
    });
    if (cue.type === 'low-time') return;
    const id = ++count.current;
    setShown((old) => {
      // An explanation makes way as soon as the player moves on.
      const kept = old.some(({ kind }) => kind === 'refuse')
        ? old.filter(({ kind }) => kind === 'clear')
        : old;
      if (cue.type === 'clear') return [...kept, { id, kind: cue.type, drawing: pop(cue, view, layout) }];
      return cue.type === 'refuse' ? [...kept, { id, kind: cue.type, drawing: whyNot(cue, layout) }] : kept;
    });
  });
  return (
    <div class="flourishes" aria-hidden="true">
      <div ref={sparkles} class="sparkles" />
      {shown.map(({ id, kind, drawing }) => (
        <div
          key={id}
          class={`flourish ${kind}`}
          onAnimationEnd={(event) => {
            if (event.target === event.currentTarget)
              setShown((old) => old.filter((other) => other.id !== id));
          }}
        >
          {drawing}
        </div>
      ))}
    </div>
  );
}

function pop(cue: Extract<Shown, { type: 'clear' }>, view: BoardView, layout: Layout): JSX.Element {
  const { cells } = view.position.peek().board;
  const points = drawPath(layout, cue.path);
  return (
    <>
      {points.slice(1).map((to, index) => {
        const { x, y } = points[index];
        const style = {
          left: `${x}px`,
          top: `${y}px`,
          width: `${Math.hypot(to.x - x, to.y - y)}px`,
          '--aim': `${Math.atan2(to.y - y, to.x - x)}rad`,
          '--leg': index,
        };
        return <i key={index} class="beam" style={style} />;
      })}
      {cue.move.map((cell) => (
        <Spot key={cell} layout={layout} cell={cell} class={isTile(cells[cell]) ? 'popped under' : 'popped'}>
          <Tile size={layout.tile} face={view.lookAt(cue.board, cell)} />
        </Spot>
      ))}
    </>
  );
}

function whyNot({ move, why }: Extract<Shown, { type: 'refuse' }>, layout: Layout): JSX.Element {
  return (
    <>
      {move.map((cell) => (
        <Spot
          key={cell}
          layout={layout}
          cell={cell}
          class={why.kind === 'walled' && why.cell === cell ? 'walled' : 'refused'}
        />
      ))}
      {why.kind === 'turns' && <Trail layout={layout} path={why.path} kind="wrong" numbered />}
    </>
  );
}
