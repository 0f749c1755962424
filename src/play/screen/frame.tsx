import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { formatSeconds } from '../../locales/format.ts';
import { bootText } from '../../locales/text.ts';
import { ease } from '../../platform/settings.ts';
import type { Place } from '../../ui/art-names.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { useTitle } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { HostedNotices } from '../../ui/notices.tsx';
import { goHome } from '../../ui/router.ts';
import type { Clock } from '../clock.ts';
import './game.css';
import './small-window.css';
import { Pause } from './pause.tsx';
import { Tool } from './tool.tsx';
import { useAutoPause } from './use-auto-pause.ts';

interface Props {
  clock: Clock;
  /** The length of the countdown; null, or left out, where the clock counts up. */
  secondsAllowed?: ReadonlySignal<number | null>;
  /** The countdown has run out, and a clock that counted on would be taken for another. */
  overtime?: boolean;
  /** Shown behind the board, in place of the table. */
  place?: Place;
  heading: string;
  detail?: string;
  /** A control that takes the place of the heading and the detail, which are left to screen readers. */
  menu?: ComponentChildren;
  /** The number that matters most in this game. */
  figure: { label: string; value: ReadonlySignal<string | number> };
  /** Takes the figure's place. */
  badge?: ComponentChildren;
  /** Under the status line, such as a race against a friend. */
  progress?: ComponentChildren;
  /** Floats over the frame's grid, as a combo does. */
  cheer?: ComponentChildren;
  message: ComponentChildren;
  /** Pause is added after them. */
  tools: ComponentChildren;
  /** The game's own part of the Pause dialog, and its own buttons beside Help and Exit. */
  pauseMenu?: ComponentChildren;
  pauseActions?: ComponentChildren;
  helpRoute?: string;
  /** With no clock to stop and nothing to choose, the way Home stands in place of Pause. */
  pauseless?: boolean;
  /** The board. It fills the room that is left. */
  children: ComponentChildren;
}

const LOW_SHARE = 0.15;
const LAST_SECONDS = 10;

/** The screen around a board of either game. Mount a new one for each game. */
export function Frame(props: Props): JSX.Element {
  const { clock, secondsAllowed, heading, figure } = props;
  const text = bootText().game;
  const paused = useComputed(() => clock.isHeld('paused')).value;
  const over = useComputed(() => clock.isHeld('over')).value;
  const covered = useComputed(() => clock.isHeld('covered')).value;
  const countsDown = useComputed(() => (secondsAllowed?.value ?? null) !== null).value;
  const timed = countsDown || !(props.pauseless || ease.hideClock.value);
  useAutoPause(clock, countsDown);
  useTitle(heading);

  return (
    <main class={`game${props.place ? ' placed' : ''}${props.pauseless ? ' pauseless' : ''}`}>
      {props.place && <Backdrop place={props.place} />}
      {props.cheer}
      <header class="status">
        <div class={props.menu ? 'unseen' : 'status-name'}>
          <h1>{heading}</h1> <span>{props.detail}</span>
        </div>
        {props.menu && <div class="status-menu">{props.menu}</div>}
        {timed ? <Timer clock={clock} secondsAllowed={secondsAllowed} overtime={props.overtime} /> : <i />}
        <div class="status-figure">
          {props.badge ?? (
            <>
              <span>{figure.label}</span> <b>{figure.value}</b>
            </>
          )}
        </div>
        {props.progress}
      </header>
      <div class={(paused || covered) && !over ? 'table concealed' : 'table'}>{props.children}</div>
      <div class="message">{props.message}</div>
      <div class="tools">
        {props.tools}
        {props.pauseless ? (
          <Tool label={bootText().common.home} icon={<Icon name="house" />} shortcut="p" onUse={goHome} />
        ) : (
          <Tool
            label={text.pause}
            icon={<Icon name="hourglass-not-done" />}
            shortcut="p"
            onUse={() => clock.hold('paused')}
          />
        )}
      </div>
      <HostedNotices />
      {paused && (
        <Pause
          onResume={() => clock.release('paused')}
          actions={props.pauseActions}
          helpRoute={props.helpRoute}
        >
          {props.pauseMenu}
        </Pause>
      )}
    </main>
  );
}

/** The only part of the screen that the clock renders again. */
function Timer({
  clock,
  secondsAllowed,
  overtime,
}: Pick<Props, 'clock' | 'secondsAllowed' | 'overtime'>): JSX.Element {
  const text = bootText().game;
  const allowed = secondsAllowed?.value ?? null;
  const seconds = allowed === null ? clock.seconds.value : Math.max(0, allowed - clock.seconds.value);
  const share = allowed ? seconds / allowed : 1;
  const last = allowed !== null && seconds <= LAST_SECONDS;
  const low = last || share <= LOW_SHARE ? ' low' : '';
  const tense = last && clock.running.value;
  return (
    <>
      <div
        class={`status-time${low}${tense ? ' tense' : ''}`}
        role="timer"
        aria-label={allowed === null && !overtime ? text.time : text.timeLeft}
      >
        {overtime ? '∞' : formatSeconds(seconds)}
      </div>
      {allowed !== null && (
        <div class={`status-bar${low}`} aria-hidden="true">
          <i style={{ transform: `scaleX(${share})` }} />
        </div>
      )}
    </>
  );
}
