import { watchForTremor } from './tremor.ts';

/** The longest that a double tap takes. */
const DOUBLE_TAP_MS = 400;

/**
 * A button that closes its dialog, opens one, or leaves the screen puts something else under the thumb. For a moment
 * a shield lies on that spot, so that the second tap of a double tap does nothing. Taps anywhere else are answered.
 */
export function absorbSecondTaps(): void {
  const isTremor = watchForTremor();
  addEventListener(
    'click',
    (event) => {
      const { target, detail, clientX, clientY } = event;
      const control = target instanceof Element && target.closest('button, a');
      // A click of no detail came from a key.
      if (!control || detail === 0) return;
      // It would put a switch back, or take a second move back.
      if (isTremor(control, event.timeStamp)) event.stopPropagation();
      const shield = Object.assign(document.createElement('div'), { className: 'shield' });
      shield.style.cssText = `left:${clientX}px;top:${clientY}px`;
      const watcher = new MutationObserver(() => {
        const front = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
        if (!front.contains(control) && shield.parentNode !== front) front.append(shield);
      });
      watcher.observe(document.body, { childList: true, subtree: true });
      shield.animate(null, DOUBLE_TAP_MS).onfinish = () => {
        watcher.disconnect();
        shield.remove();
      };
    },
    { capture: true },
  );
}
