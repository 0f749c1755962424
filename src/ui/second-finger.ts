/** Longer than any browser takes to turn a tap into a click. */
const ECHO_MS = 350;

/** While one finger rests on the glass, browsers make no click of another's tap. This makes it for them. */
export function hearSecondFinger(): void {
  let clicked: { control: HTMLElement; at: number } | undefined;
  const controlOf = (target: EventTarget | null): HTMLElement | null =>
    target instanceof Element ? target.closest('button, a') : null;
  const pressed = new WeakMap<HTMLElement, PointerEvent>();

  addEventListener('pointerdown', (event) => {
    const control = controlOf(event.target);
    if (control) pressed.set(control, event);
  });
  addEventListener('pointerup', (event) => {
    const control = controlOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!control || event.isPrimary || pressed.get(control)?.pointerId !== event.pointerId) return;
    control.click();
    clicked = { control, at: event.timeStamp };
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
