import { isResting, trackPointers } from './pointers.ts';

/** Longer than any browser takes to turn a tap into a click. */
const ECHO_MS = 350;

/** While two fingers are on the glass, browsers make no click of either's tap. This makes it for them. */
export function handleSecondFinger(): void {
  let clicked: { control: HTMLElement; at: number } | undefined;
  const controlOf = (target: EventTarget | null): HTMLElement | null =>
    target instanceof Element ? target.closest('button, a') : null;
  // Two fingers on one control are one press.
  const lastFingerOn = new WeakMap<HTMLElement, number>();

  trackPointers(window, {
    press({ target, pointerId }): HTMLElement | null {
      const control = controlOf(target);
      if (control) lastFingerOn.set(control, pointerId);
      return control;
    },
    release(finger, event): void {
      const { held: control, alone, at } = finger;
      if (!control || event.type !== 'pointerup' || lastFingerOn.get(control) !== event.pointerId) return;
      if (event.isPrimary && (alone || isResting(finger))) return;
      if (control !== controlOf(document.elementFromPoint(at.x, at.y))) return;
      control.click();
      clicked = { control, at: event.timeStamp };
    },
  });
  // Where the browser does make a click after all, it must not count twice.
  addEventListener(
    'click',
    (event) => {
      const echo = clicked?.control === controlOf(event.target) && event.timeStamp - clicked.at < ECHO_MS;
      if (!echo || !event.isTrusted) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
