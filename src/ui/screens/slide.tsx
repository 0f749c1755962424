import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardError, type BoardProblem, isSolved, parseBoard } from '../../engine/slide/rules.ts';
import { given, type SlideMode, scrambled } from '../../game/slide/mode.ts';
import { appText } from '../../i18n/app.ts';
import { slideText } from '../../i18n/slide.ts';
import { Problem } from '../parts/problem.tsx';
import type { ScreenProps } from '../screens.ts';
import { SlideScreen } from '../slide/screen.tsx';

type Asked = { mode: SlideMode } | { problem: BoardProblem | { kind: 'solved' } };

export function Slide({ route }: ScreenProps): JSX.Element {
  const asked = useMemo(() => modeFor(route.query.get('board')), [route]);
  if ('mode' in asked) return <SlideScreen mode={asked.mode} heading={appText().modes.slide.name} />;
  const { badBoard, describeProblem } = slideText();
  const { problem } = asked;
  return (
    <Problem
      title={badBoard.title}
      message={problem.kind === 'solved' ? badBoard.solved : describeProblem(problem)}
    />
  );
}

function modeFor(notation: string | null): Asked {
  if (notation === null) return { mode: scrambled };
  try {
    const board = parseBoard(notation);
    return isSolved(board) ? { problem: { kind: 'solved' } } : { mode: given(board) };
  } catch (error) {
    if (error instanceof BoardError) return { problem: error.problem };
    throw error;
  }
}
