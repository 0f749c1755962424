import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bootText } from '../../locales/text.ts';
import { isShortcut } from '../../ui/keys.ts';
import { dialogs } from '../../ui/router.ts';

interface Props {
  label: string;
  /** For a screen reader, where the label is cut short to fit. */
  name?: string;
  icon: JSX.Element;
  /** The letter that presses it. */
  shortcut: string;
  onUse: () => void;
  /** How many uses are left, where they are limited. At 0 it can still be pressed, to be told so. */
  left?: number | null;
  disabled?: boolean;
  /** Draws the eye, when this is the way out. */
  urged?: boolean;
  pressed?: boolean;
  /** Shows that an answer is on its way, if it takes long enough to notice. */
  busy?: boolean;
}

/** One of the large buttons under the thumb. */
export function Tool(props: Props): JSX.Element {
  const { label, icon, shortcut, onUse, left = null, disabled, urged, pressed, busy } = props;
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isShortcut(event, shortcut) && dialogs.value.length === 0) ref.current?.click();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [shortcut]);

  return (
    <button
      ref={ref}
      type="button"
      class={`tool${urged ? ' urged' : ''}${left === 0 ? ' spent' : ''}`}
      aria-label={left === null ? props.name : `${label}, ${bootText().game.left(left)}`}
      aria-keyshortcuts={shortcut.toUpperCase()}
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-busy={busy || undefined}
      onClick={disabled ? undefined : onUse}
    >
      {icon}
      <span>{label}</span>
      {left !== null && <b class="badge"> {left}</b>}
    </button>
  );
}
