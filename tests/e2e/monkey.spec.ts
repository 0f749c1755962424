import { listMoves, oddFace, parseBoard } from '../../src/engine/link/index.ts';
import { createRandom } from '../../src/engine/random.ts';
import { parseBoard as parseSlide } from '../../src/engine/slide/index.ts';
import { expect, test } from './support/server.ts';

const SEEDS = [1, 2];
const ACTIONS_EACH = 1000;
const ROUTES = [
  '/',
  '/classic',
  '/animals',
  '/arcade',
  '/journey',
  '/journey/1',
  '/daily',
  '/daily/slide',
  '/free',
  '/free/play',
  '/free?board=AB*CA/C-.B&drift=down',
  '/duel',
  '/slide',
  '/slide?board=1,2,3/4,5,6/0,7,8',
  '/challenge',
  '/scores',
  '/settings',
  '/help',
];
const KEYS = 'h s u r p n Enter Space Escape Tab ArrowLeft ArrowRight ArrowUp ArrowDown'.split(' ');

/** Runs in the page: the boards on it, and where its controls are. */
function look() {
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return {
    boards: [...document.querySelectorAll('[data-board]')].map(({ dataset }) => dataset.board),
    controls: [...root.querySelectorAll('button, a, input')]
      .map(middleOf)
      .filter(({ y }) => y > 0 && y < innerHeight),
    tiles: Object.fromEntries(
      [...root.querySelectorAll('[data-cell]')].map((each) => [each.dataset.cell, middleOf(each)]),
    ),
  };
}

// Without animations a dialog takes taps at once, so the monkey gets further.
test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

for (const seed of SEEDS) {
  test(`monkey ${seed} breaks nothing, and no request leaves the origin`, async ({
    page,
    context,
    baseURL,
  }) => {
    test.slow();
    const random = createRandom(seed);
    const pick = (list) => list[random(list.length)];
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    page.on('filechooser', () => undefined);
    context.on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, '')
          .startsWith(baseURL) &&
        !request.url().startsWith('data:')
      )
        faults.push(request.url());
    });

    let done = 0;
    const tap = (place) => place && page.touchscreen.tap(place.x, place.y);
    const { length: routes } = ROUTES;
    let visits = random(routes);
    const visit = async () => {
      await page.goto(`./#${ROUTES[visits++ % routes]}`);
      await page.locator('main:not(.waiting)').waitFor();
    };
    const actions = [
      [25, ({ tiles }) => tap(pick(Object.values(tiles)))],
      [
        20,
        async ({ boards: [first = ''], tiles }) => {
          const move = /^[^,]+$/.test(first) ? pick(listMoves(parseBoard(first))) : undefined;
          for (const cell of move ?? []) await tap(tiles[cell]);
          if (move) done++;
        },
      ],
      [18, ({ controls }) => tap(pick(controls))],
      [8, () => tap({ x: random(page.viewportSize().width), y: random(page.viewportSize().height) })],
      [19, () => page.keyboard.press(pick(KEYS))],
      [
        2,
        () => page.setViewportSize({ width: page.viewportSize().height, height: page.viewportSize().width }),
      ],
      [
        3,
        async () => {
          await page.goBack();
          if (!page.url().startsWith(baseURL)) await visit();
        },
      ],
      [1, () => page.reload()],
      [4, visit],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    const positions = new Set();
    await visit();
    for (; done < ACTIONS_EACH && faults.length === 0; done++) {
      // A tap may reload the page, as erasing everything does.
      const seen = await page.evaluate(look).catch(() => ({ boards: [], controls: [], tiles: {} }));
      for (const board of seen.boards) {
        positions.add(board);
        const pieces = board.split(/[,/]/).map(Number);
        // A puzzle whose pieces swap has each of them once, and no gap.
        if (pieces.every((_, cell) => pieces.includes(cell + 1))) continue;
        if (board.includes(',')) parseSlide(board);
        else if (oddFace(parseBoard(board))) faults.push(`${board} has an odd face`);
      }
      await pick(actions)(seen);
    }
    expect(faults).toEqual([]);
    expect(visits, 'every route was visited').toBeGreaterThan(routes);
    expect(positions.size, 'games were really played').toBeGreaterThan(40);
  });
}

test('the Content-Security-Policy stops scripts in the page and requests to another origin', async ({
  page,
  baseURL,
}) => {
  await page.goto('./');
  // The same server under another name, which is another origin.
  const elsewhere = baseURL.replace('localhost', '127.0.0.1');
  const refused = await page.evaluate(async (url) => {
    const directives = [];
    const allSeen = new Promise((resolve) => {
      addEventListener(
        'securitypolicyviolation',
        ({ effectiveDirective }) => directives.push(effectiveDirective) === 3 && resolve(),
      );
    });
    fetch(url).catch(() => undefined);
    new Image().src = `${url}icon.svg`;
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    await allSeen;
    return directives.sort();
  }, elsewhere);
  expect(refused).toEqual(['connect-src', 'img-src', 'script-src-elem']);
});
