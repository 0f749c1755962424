// Plays both games offline in the engine named, and leaves its screenshots in shots/.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/setup/run.js';
import * as link from '../../src/engine/link/index.ts';
import * as slide from '../../src/engine/slide/index.ts';
import { serve } from '../e2e/support/server.ts';
import { until } from './driver.ts';
import { firefox } from './firefox.ts';
import { Player } from './player.ts';
import { webkit } from './webkit.ts';

const PHOTO = join(ROOT, 'dist/icons/apple-touch-icon.png');

const engine = process.argv[2];
const started = Date.now();
const driver = await { firefox, webkit }[engine]();
const player = new Player(driver);
const server = await serve();
try {
  await driver.goto(server.url);
  await until('the app to be cached', () =>
    driver.evaluate('document.documentElement.dataset.offline === "ready"'),
  );
  await server.stop();
  await reload();
  await player.see('main.home');
  await shoot('home');
  const score = await clearLink();
  const { moves, picture } = await solveSlide();

  await reload();
  await player.press('Slide');
  assert.equal(await player.attribute('data-picture'), picture);
  await player.press('Pause');
  await player.press('Exit');
  await player.press('Scores');
  assert.equal(await player.see('.entries li b'), score);
  await shoot('scores');
  await player.press('Slide');
  await player.see('a[aria-current][href$="slide"]');
  assert.match(await player.see('.entries li'), new RegExp(`${moves} moves`));
  await expectNoErrors();
  console.log(`${driver.version} passed in ${Math.round((Date.now() - started) / 1000)} s.`);
} catch (error) {
  await capture('failure').catch(() => {});
  throw error;
} finally {
  await server.stop();
  await driver.close();
}

/** Clears the first Classic board, ends the run there, and gives its score. */
async function clearLink(): Promise<string> {
  await player.press('Classic');
  const { solution } = await link.solve(link.parseBoard(await player.attribute('data-board')), 'none');
  await shoot('link');
  await driver.tap(await player.centresOf(solution.flat().map((cell) => `[data-place="${cell}"]`)));
  await player.see('dialog.ending');
  assert.match(await player.attribute('data-board'), /^[./]+$/);
  const score = await player.see('dialog.ending dd');
  await player.press('Next');
  await until('the next board', async () => /[A-Z]/.test(await player.attribute('data-board')));
  await player.press('Pause');
  await player.see('dialog.pause');
  await shoot('pause');
  await player.press('Give up');
  await player.press('Yes');
  await player.see('.name-field');
  await shoot('ending');
  await player.press('Exit');
  return score;
}

async function solveSlide(): Promise<{ moves: number; picture: string }> {
  await player.press('Slide');
  const scene = await player.attribute('data-picture');
  await player.press('Picture');
  await player.see('input[type=file]');
  await driver.upload('input[type=file]', PHOTO);
  await player.see('dialog canvas');
  await shoot('crop');
  const frame = await player.boxOf('.crop-frame');
  assert.ok(Math.abs(frame.width - frame.height) < 1, 'The square frame is stretched.');
  await player.press('Use');
  await until('the photo', async () => (await player.attribute('data-picture')) !== scene);
  await shoot('slide');

  let position = slide.parseBoard(await player.attribute('data-board'));
  const { rows, columns } = position;
  const { moves } = await slide.solve(position);
  const { x, y, width, height } = await player.boxOf('[data-board]');
  const taps = moves.map((piece) => {
    const cell = position.cells.indexOf(piece);
    position = slide.play(position, piece);
    return {
      x: x + (((cell % columns) + 0.5) * width) / columns,
      y: y + ((Math.floor(cell / columns) + 0.5) * height) / rows,
    };
  });
  await driver.tap(taps);
  await player.see('dialog.ending');
  await shoot('solved');
  const picture = await player.attribute('data-picture');
  await player.press('Exit');
  await player.see('main.home');
  return { moves: moves.length, picture };
}

async function reload() {
  await expectNoErrors();
  await driver.reload();
  await player.run(() => {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  });
}

async function expectNoErrors() {
  assert.deepEqual(await driver.evaluate('window.errors ?? []'), []);
  assert.equal(await driver.evaluate('document.querySelector("[role=alert]")?.textContent ?? ""'), '');
}

async function shoot(scene: string) {
  await player.settle();
  await capture(scene);
}

async function capture(scene: string) {
  mkdirSync(join(ROOT, 'shots'), { recursive: true });
  writeFileSync(join(ROOT, `shots/${engine}.${scene}.png`), await driver.screenshot());
}
