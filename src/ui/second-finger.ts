/** Longer than any browser takes to turn a tap into a click. */
const ECHO_MS = 350;
/** A first finger that stays down longer than this, beside another, is resting. */
const REST_MS = 500;

/** While two fingers are on the glass, browsers make no click of either's tap. This makes it for them. */
export function handleSecondFinger(): void {
  let clicked: { control: HTMLElement; at: number } | undefined;
  const controlOf = (target: EventTarget | null): HTMLElement | null =>
    target instanceof Element ? target.closest('button, a') : null;
  const pressed = new WeakMap<HTMLElement, PointerEvent>();
  let crowded = false;

  addEventListener('pointerdown', (event) => {
    crowded = !event.isPrimary;
    const control = controlOf(event.target);
    if (control) pressed.set(control, event);
  });
  addEventListener('pointerup', (event) => {
    const control = controlOf(document.elementFromPoint(event.clientX, event.clientY));
    const press = control && pressed.get(control);
    if (!control || press?.pointerId !== event.pointerId) return;
    if (event.isPrimary && (!crowded || event.timeStamp - press.timeStamp > REST_MS)) return;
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
