import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_FACES } from '../../engine/link/rules.ts';
import { SHAPES, STONE_AMOUNTS } from '../../engine/link/shape-names.ts';
import { layOut, UPRIGHT_FROM } from '../../link/board/layout.ts';
import { DriftChoice } from '../../link/screen/drift-choice.tsx';
import { formatMs, formatSeconds } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import { readBestTime } from '../../play/records.ts';
import { Choice } from '../../ui/choice.tsx';
import { useConfirm } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { Page, Panel } from '../../ui/page.tsx';
import { navigate } from '../../ui/router.ts';
import { Stepper } from '../../ui/stepper.tsx';
import { firstSetup, free, hasGameInPlay, lastSetup, sampleLayout, startGame } from './mode.ts';
import { Preview } from './preview.tsx';
import {
  COUNTDOWNS,
  formatSetup,
  longestSide,
  MIN_FACES,
  MIN_SIDE,
  mostFaces,
  parseSetup,
  type Setup,
} from './setup.ts';
import './setup.css';

const PRESETS = [
  [6, 4],
  [8, 6],
  [10, 6],
  [12, 8],
  [16, 9],
  [20, 12],
  [30, 16],
];
const USUAL_COPIES = 4;

/** Where the player makes up the rules of a Free play board. */
export function SetupPage(): JSX.Element {
  const { modes, game, home } = bootText();
  const { setup: text, shapes, stones } = restText().free;
  // Sizes are offered the way up that the screen is, so that a heart is not dealt lying on its side.
  const upright = innerHeight > innerWidth;
  const presets = PRESETS.map(([long, short]) => (upright ? `${short}×${long}` : `${long}×${short}`));
  const asked = lastSetup.value ? parseSetup(lastSetup.value) : firstSetup();
  // Without the worker there is no preview, and the deal still keeps to the faces that fit.
  const layout = useLoaded(
    () => sampleLayout(asked).catch(() => undefined),
    [formatSetup({ ...asked, faces: 0 })],
  );
  const faceLimit = layout ? mostFaces(layout) : MAX_FACES;
  const setup = { ...asked, faces: Math.min(asked.faces, faceLimit) };
  const variant = formatSetup(setup);
  const [confirm, question] = useConfirm();
  const dealing = useRef(false);
  const inProgress = useLoaded(hasGameInPlay);
  const best = useLoaded(() => readBestTime(free.id, variant), [variant]);
  const room = { width: innerWidth, height: innerHeight };
  const swapped = { columns: setup.rows, rows: setup.columns };
  const sideways = layOut(setup, room, UPRIGHT_FROM.chosen).turned;

  const change = (changes: Partial<Setup>): void => lastSetup.choose(formatSetup({ ...asked, ...changes }));
  const pickPreset = (preset: string): void => {
    const [columns, rows] = preset.split('×').map(Number);
    change({ columns, rows, faces: Math.min(MAX_FACES, Math.round((columns * rows) / USUAL_COPIES)) });
  };
  const start = async (): Promise<void> => {
    // A second press would deal over the game that the first has opened.
    if (dealing.current) return;
    dealing.current = true;
    await startGame(variant).finally(() => (dealing.current = false));
    navigate(free.route);
  };

  return (
    <Page
      title={modes.free.name}
      footer={
        <>
          {inProgress && (
            <a class="button" href={`#${free.route}`}>
              {home.continue}
            </a>
          )}
          <button
            type="button"
            class="button main"
            onClick={() => (inProgress ? confirm(game.startOver, start) : start())}
          >
            {best === undefined ? text.start : text.beat(formatMs(best))}
          </button>
        </>
      }
    >
      <Panel>
        <Choice
          label={text.size}
          options={presets}
          value={`${setup.columns}×${setup.rows}`}
          show={String}
          onChoose={pickPreset}
        />
        <Stepper
          label={text.columns}
          value={setup.columns}
          min={MIN_SIDE}
          max={longestSide(setup.rows)}
          onChange={(columns) => change({ columns })}
        />
        <Stepper
          label={text.rows}
          value={setup.rows}
          min={MIN_SIDE}
          max={longestSide(setup.columns)}
          onChange={(rows) => change({ rows })}
        />
        <Stepper
          label={text.faces}
          value={setup.faces}
          min={Math.min(MIN_FACES, faceLimit)}
          max={faceLimit}
          onChange={(faces) => change({ faces })}
        />
        {sideways && (
          <button type="button" class="button" onClick={() => change(swapped)}>
            {text.swap(`${swapped.columns}×${swapped.rows}`)}
          </button>
        )}
      </Panel>
      <Panel>
        <Preview layout={layout} drift={setup.drift} />
        <Choice
          label={text.shape}
          options={SHAPES}
          value={setup.shape}
          show={(shape) => shapes[shape]}
          onChoose={(shape) => change({ shape })}
        />
        <Choice
          label={text.stones}
          options={STONE_AMOUNTS}
          value={setup.stones}
          show={(amount) => stones[amount]}
          onChoose={(amount) => change({ stones: amount })}
        />
        <Choice
          label={text.countdown}
          options={COUNTDOWNS}
          value={COUNTDOWNS.find((seconds) => seconds === setup.seconds)}
          show={(seconds) => (seconds ? formatSeconds(seconds) : text.noCountdown)}
          onChoose={(seconds) => change({ seconds })}
        />
        {setup.seconds > 0 && ease.noCountdown.value && <p>{restText().switches.countdownOff}</p>}
      </Panel>
      <DriftChoice value={setup.drift} onChoose={(drift) => change({ drift })} />
      <a class="button quiet" href="#/challenge">
        {modes.challenge.caption}
      </a>
      {question}
    </Page>
  );
}
