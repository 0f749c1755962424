import { type Driver, type Point, until } from './driver.ts';

/** What a player does, in terms of any driver. Functions given to it run in the page. */
export class Player {
  private readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  run(inPage: (...args: never[]) => unknown, ...args: unknown[]) {
    return this.driver.evaluate(`(${inPage})(...${JSON.stringify(args)})`);
  }

  /** Waits for an element, and gives its text. */
  async see(selector: string): Promise<string> {
    const find = (wanted) => [...document.querySelectorAll(wanted)].map(({ textContent }) => textContent)[0];
    const found = await until(selector, async () => {
      const text = await this.run(find, selector);
      return typeof text === 'string' && { text };
    });
    return found.text;
  }

  attribute(name: string): Promise<string> {
    return until(name, () => this.run((key) => document.querySelector(`[${key}]`)?.getAttribute(key), name));
  }

  /** Taps the button or link whose words begin so, once a tap would reach it. */
  async press(words: string) {
    const locate = (start) => {
      for (const control of document.querySelectorAll('button, a')) {
        if (!control.textContent.trim().startsWith(start)) continue;
        control.scrollIntoView({ block: 'nearest' });
        const box = control.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return { x, y };
      }
      return undefined;
    };
    await this.driver.tap([await until(`"${words}"`, () => this.run(locate, words))]);
  }

  boxOf(selector: string): Promise<DOMRect> {
    return this.run((wanted) => document.querySelector(wanted).getBoundingClientRect().toJSON(), selector);
  }

  centresOf(selectors: string[]): Promise<Point[]> {
    const measure = (wanted) =>
      wanted.map((selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      });
    return this.run(measure, selectors);
  }

  /** Waits until every picture has loaded and every animation with an end has reached it. */
  async settle() {
    const isStill = () =>
      [...document.images].every(({ complete, naturalWidth }) => complete && naturalWidth > 0) &&
      document
        .getAnimations()
        .every(({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations > 100);
    await until('the pictures and animations', () => this.run(isStill));
    // WebKit's screenshot is of the last frame drawn, not of the page as it stands.
    for (let frame = 0; frame < 3; frame++) await this.run(() => new Promise(requestAnimationFrame));
  }
}
