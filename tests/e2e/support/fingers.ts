import type { Page } from '@playwright/test';

/** Real touches that can overlap, which Playwright's own touchscreen cannot make. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  const send = (type, touchPoints = [...down.values()]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const place =
    (type) =>
    (id: number, { x, y }) => {
      down.set(id, { id, x, y });
      return send(type);
    };
  const lift = (id: number) => {
    const finger = down.get(id);
    down.delete(id);
    return send('touchEnd', [finger]);
  };
  return { press: place('touchStart'), move: place('touchMove'), lift };
}
