import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Board, EMPTY, formatBoard, parseBoard } from '../../../engine/link/rules.ts';
import { SHAPES } from '../../../engine/link/shape-names.ts';
import { DriftChoice } from '../../../link/screen/drift-choice.tsx';
import { bootText, restText } from '../../../locales/text.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Glyph } from '../../../ui/icon.tsx';
import { Panel } from '../../../ui/page.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { callWorker } from '../../../worker/client.ts';
import { tilesId } from '../decks/ready.ts';
import { SHAPE_SIDE } from '../limits.ts';
import { EditorPage, NameField, Unedited } from '../shelf/editor-page.tsx';
import { type Editing, useWork } from '../shelf/use-work.ts';
import { NO_NOTE, type WorkOf } from '../shelf/work.ts';
import { Canvas, Swatch } from './canvas.tsx';
import { DeckChoice } from './deck-choice.tsx';
import {
  BRUSHES,
  type Brush,
  blank,
  judge,
  MIRRORS,
  type Mirror,
  PAINTS,
  paint,
  resize,
  type Verdict,
} from './drawing.ts';

type Drawn = WorkOf<'shape'>;

const BLANK: Drawn = {
  kind: 'shape',
  name: '',
  note: NO_NOTE,
  board: formatBoard(blank({ columns: 8, rows: 8 })),
  drift: 'none',
  deck: tilesId('animals'),
};

export function ShapeEditor({ id }: { id: string | undefined }): JSX.Element {
  const editing = useWork(id, BLANK);
  return editing ? <Editor editing={editing} /> : <Unedited editing={editing} />;
}

function Editor({ editing }: { editing: Editing<Drawn> }): JSX.Element {
  const { workshop, free } = restText();
  const { shape: text } = workshop;
  const { work, edit } = editing;
  const board = parseBoard(work.board);
  const [brush, setBrush] = useState<Brush>('tile');
  const [mirror, setMirror] = useState<Mirror>('sideways');
  const { verdict, current } = useVerdict(work);
  const easel = useRef<HTMLDivElement>(null);
  /** `shown` runs ahead of the render, since a finger reports faster than that. */
  const drawing = useRef({ shown: board, earlier: [] as Board[], value: PAINTS.tile, noted: false }).current;
  drawing.shown = board;

  const show = (next: Board): void => {
    drawing.shown = next;
    edit({ board: formatBoard(next) });
  };
  /** All that one stroke changes is one step to undo. */
  const change = (next: Board, begins = true): void => {
    if (begins) drawing.noted = false;
    if (formatBoard(next) === formatBoard(drawing.shown)) return;
    if (!drawing.noted) drawing.earlier.push(drawing.shown);
    drawing.noted = true;
    show(next);
  };
  const stroke = (cells: number[], begins: boolean): void => {
    // A stroke that begins on its own paint takes it off, so a slip is mended with a second tap.
    if (begins) drawing.value = drawing.shown.cells[cells[0]] === PAINTS[brush] ? EMPTY : PAINTS[brush];
    change(paint(drawing.shown, cells, drawing.value, mirror), begins);
  };
  const undo = (): void => {
    drawing.noted = false;
    show(drawing.earlier.pop() ?? drawing.shown);
  };
  const pickBrush = (next: Brush): void => {
    drawing.value = PAINTS[next];
    setBrush(next);
  };
  const startFrom = async (shape: (typeof SHAPES)[number]): Promise<void> => {
    change(await callWorker('layOutShape', [{ ...board, shape, stones: 'none', drift: 'none', seed: 0 }]));
    easel.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <EditorPage editing={editing} ready={current && verdict?.kind === 'dealable'}>
      <div ref={easel} class="easel">
        <Canvas
          board={board}
          stranded={current && verdict && 'cells' in verdict ? verdict.cells : []}
          onPaint={stroke}
        />
        <p class="verdict" role="status" data-verdict={verdict?.kind}>
          {verdict && describe(verdict)}
        </p>
      </div>
      <Panel>
        <div class="brushes">
          <Choice
            label={text.brush}
            options={BRUSHES}
            value={brush}
            show={(option) => (
              <>
                <Swatch value={PAINTS[option]} />
                {text.brushes[option]}
              </>
            )}
            onChoose={pickBrush}
          />
        </div>
        <div class="actions">
          <button type="button" class="button" disabled={drawing.earlier.length === 0} onClick={undo}>
            <Glyph name="undo" />
            {bootText().game.undo}
          </button>
          <button type="button" class="button" onClick={() => change(blank(board))}>
            {text.clear}
          </button>
        </div>
        <Choice
          label={text.mirror}
          options={MIRRORS}
          value={mirror}
          show={(way) => text.mirrors[way]}
          onChoose={setMirror}
        />
        <Choice
          label={text.startFrom}
          options={SHAPES}
          value={undefined}
          show={(shape) => free.shapes[shape]}
          onChoose={startFrom}
        />
        {(['columns', 'rows'] as const).map((side) => (
          <Stepper
            key={side}
            label={free.setup[side]}
            value={board[side]}
            min={SHAPE_SIDE.least}
            max={SHAPE_SIDE.most}
            onChange={(length) => change(resize(board, { ...board, [side]: length }))}
          />
        ))}
      </Panel>
      <Panel>
        <DeckChoice shape={work} onChoose={(deck) => edit({ deck })} />
        <NameField editing={editing} />
      </Panel>
      <DriftChoice value={work.drift} onChoose={(drift) => edit({ drift })} />
    </EditorPage>
  );
}

/** The last verdict stays on show until the next, and only a `current` one counts. */
function useVerdict({ board, drift }: Drawn): { verdict?: Verdict; current: boolean } {
  const asked = `${board} ${drift}`;
  const [last, setLast] = useState<{ verdict: Verdict; of: string }>();
  useEffect(() => {
    const asking = new AbortController();
    judge(board, drift, asking.signal).then(
      (verdict) => asking.signal.aborted || setLast({ verdict, of: asked }),
      () => setLast({ verdict: { kind: 'unanswered' }, of: asked }),
    );
    return () => asking.abort();
  }, [asked]);
  return { verdict: last?.verdict, current: last?.of === asked };
}

function describe(verdict: Verdict): string {
  const { verdicts } = restText().workshop.shape;
  switch (verdict.kind) {
    case 'dealable':
      return verdicts.dealable(verdict.pairs);
    case 'odd':
      return verdicts.odd(verdict.tiles);
    default:
      return verdicts[verdict.kind];
  }
}
