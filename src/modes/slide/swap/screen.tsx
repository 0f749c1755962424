import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bootText, restText } from '../../../locales/text.ts';
import { playEffect } from '../../../platform/audio/index.ts';
import { ease, switchSetting } from '../../../platform/settings.ts';
import type { Run } from '../../../play/run.ts';
import { Announcer, buzz, useCues } from '../../../play/screen/feedback.tsx';
import { Frame } from '../../../play/screen/frame.tsx';
import { Tool } from '../../../play/screen/tool.tsx';
import { useNudge } from '../../../play/screen/use-nudge.ts';
import { useRun } from '../../../play/screen/use-run.ts';
import { WellDone } from '../../../play/screen/well-done.tsx';
import { Chooser } from '../../../slide/pictures/chooser.tsx';
import type { Picture } from '../../../slide/pictures/picture.ts';
import { usePicture } from '../../../slide/pictures/use-picture.ts';
import { Dock, Table } from '../../../slide/screen/table.tsx';
import { slideSettings } from '../../../slide/settings.ts';
import { Icon } from '../../../ui/icon.tsx';
import { SwapBoard } from './board.tsx';
import type { SwapCue, SwapGame } from './game.ts';
import { turnToNextPicture } from './next-picture.ts';
import { swapRules } from './rules.ts';
import type { SwapSave } from './save.ts';

const WHOLE_PICTURE_MS = 1300;

/** Whether a hand has led the player through a first swap. */
const taught = switchSetting('taughtSwap', false);

export function SwapScreen(): JSX.Element | null {
  const run = useRun(swapRules);
  const picture = usePicture();
  return run && picture ? <Play key={run.game.value} run={run} picture={picture} /> : null;
}

function Play({ run, picture }: { run: Run<SwapSave, SwapGame>; picture: Picture }): JSX.Element {
  const { swap: text } = restText().little;
  const game = run.game.peek();
  const narration = useSignal('');
  const [choosing, setChoosing] = useState(false);
  const original = { picture, grid: game.grid, shown: useSignal(false) };
  const crowded = useSignal(false);
  const wordless = ease.pictureHome.value;

  useEffect(() => (taught.peek() ? undefined : game.showHint(true)), []);
  useNudge(game.clock, game.pieces, () => game.hint.peek() || game.showHint());
  useCues(game.cues, (cue) => {
    if (cue.type === 'swap') taught.choose(true);
    original.shown.value = false;
    playFeedback(cue, game);
    narration.value = narrate(cue, game);
  });
  const next = async (): Promise<void> => {
    if (wordless) await turnToNextPicture();
    await run.restart();
  };
  const choose = (id: string): void => {
    slideSettings.picture.choose(id);
    setChoosing(false);
  };

  return (
    <div class="slide">
      <Frame
        clock={game.clock}
        pauseless
        heading={text.name}
        figure={{ label: text.left, value: game.piecesLeft }}
        message={
          <>
            {crowded.value && <Dock {...original} />}
            {game.swaps.value.length === 0 && <p>{text.how}</p>}
            <Announcer words={narration} />
          </>
        }
        tools={
          <>
            <Tool
              label={bootText().game.hint}
              icon={<Icon name="light-bulb" />}
              shortcut="h"
              onUse={() => game.showHint()}
            />
            <Tool
              label={wordless ? text.another : restText().slide.tools.picture}
              // A child who looks there for the model must not lose the picture that is half made.
              disabled={wordless && game.swaps.value.length > 0}
              icon={<Icon name="framed-picture" />}
              shortcut="c"
              onUse={() => (wordless ? void turnToNextPicture() : setChoosing(true))}
            />
          </>
        }
      >
        <Table {...original} crowded={crowded} thumbnail>
          {(size) => (
            <SwapBoard game={game} picture={picture} numbered={slideSettings.numbers.value} size={size} />
          )}
        </Table>
      </Frame>
      {choosing && (
        <Chooser
          current={picture.id}
          grid={game.grid}
          onChoose={choose}
          onReplace={slideSettings.picture.choose}
          onClose={() => setChoosing(false)}
        />
      )}
      {game.solved && (
        <WellDone waitMs={WHOLE_PICTURE_MS} onNext={next}>
          {picture.image && (
            <div class="ending-easel">
              <img src={picture.image.src} alt="" draggable={false} />
            </div>
          )}
        </WellDone>
      )}
    </div>
  );
}

function playFeedback(cue: SwapCue, game: SwapGame): void {
  if (cue.type === 'swap')
    playEffect(cue.swap.some((cell) => game.pieces.peek()[cell] === cell + 1) ? 'piece' : 'slide');
  else playEffect(cue.type === 'solved' ? 'win' : cue.type === 'hint' ? 'hint' : 'select');
  if (cue.type === 'solved') buzz('win');
}

function narrate(cue: SwapCue, game: SwapGame): string {
  const { spoken } = bootText().link;
  const { swap: text } = restText().little;
  const nameAt = (cell: number): string => restText().slide.board.piece(game.pieces.peek()[cell]);
  if (cue.type === 'select') return spoken.selected(nameAt(cue.cell));
  if (cue.type === 'hint') return text.hint(nameAt(cue.swap[0]), nameAt(cue.swap[1]));
  return cue.type === 'deselect'
    ? spoken.deselected
    : text.swapped(bootText().game.piecesLeft(game.piecesLeft.peek()));
}
