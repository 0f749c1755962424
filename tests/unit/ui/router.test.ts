import { afterEach, describe, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** A browser's history, which travels later than it is asked to, and an app opened in it. */
async function openAt(hash = '#/') {
  const page = new EventTarget();
  const entries = [{ hash, state: null }];
  const trips = [];
  let at = 0;
  let left = false;
  // As in Chromium, an entry pushed with no gesture since the last trip makes Back skip them all, until the next one.
  let [touched, skipped] = [false, false];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('location', {
    get hash() {
      return entries[at].hash;
    },
  });
  vi.stubGlobal('history', {
    get state() {
      return entries[at].state;
    },
    replaceState: (state, _, url = entries[at].hash) => entries.splice(at, 1, { hash: url, state }),
    pushState(state, _, url) {
      skipped ||= !touched;
      entries.splice(++at, Infinity, { hash: url, state });
    },
    go: (steps) => trips.push(steps),
    back: () => trips.push(-1),
  });
  vi.resetModules();
  const router = await import('../../../src/ui/router.ts');
  router.startRouter();

  /** Lets the browser travel, and tells where the player then is. */
  const arrive = () => {
    while (trips.length > 0 && !left) {
      const steps = trips.shift();
      left = at + steps < 0;
      if (left) break;
      at += steps;
      touched = false;
      page.dispatchEvent(new Event('popstate'));
    }
    return left ? 'outside' : router.route.value.address;
  };
  const tap = () => {
    [touched, skipped] = [true, false];
    page.dispatchEvent(new Event('pointerup'));
  };
  const showDialog = () => {
    const close = vi.fn(() => release());
    const release = router.trapBack(close);
    return close;
  };
  return {
    ...router,
    arrive,
    tap,
    showDialog,
    pressEscape: () => page.dispatchEvent(Object.assign(new Event('keydown'), { key: 'Escape' })),
    back: () => (skipped ? 'outside' : trips.push(-1) && arrive()),
    navigate(address) {
      tap();
      router.navigate(address);
    },
    openDialog() {
      tap();
      return showDialog();
    },
  };
}

test('Back retraces the screens, but not one that was replaced', async () => {
  const app = await openAt();
  app.navigate('/journey');
  app.navigate('/journey/1');
  app.replace('/journey/2');
  expect([app.arrive(), app.back(), app.back(), app.back()]).toEqual([
    '/journey/2',
    '/journey',
    '/',
    'outside',
  ]);
});

test('a double tap on the way back goes back once', async () => {
  const app = await openAt();
  app.navigate('/settings');
  app.navigate('/about');
  app.goBack();
  app.goBack();
  expect(app.arrive()).toBe('/settings');
});

test.each(['goBack', 'goHome'])('%s leads Home, and not out of the app, from a link', async (way) => {
  const app = await openAt('#/daily');
  app[way]();
  expect(app.arrive()).toBe('/');
});

test('going Home leaves no screens for Back to return to', async () => {
  const app = await openAt();
  app.navigate('/scores');
  app.navigate('/classic');
  app.goHome();
  expect([app.arrive(), app.back()]).toEqual(['/', 'outside']);
});

test.each([
  ['that led here', ['/journey', '/journey/3']],
  ['that did not', ['/journey/3']],
])('going up to a screen %s puts it in the history once', async (_, way) => {
  const app = await openAt();
  for (const address of way) app.navigate(address);
  app.goUp('/journey');
  expect([app.arrive(), app.back()]).toEqual(['/journey', '/']);
});

describe('with dialogs', () => {
  test('Back closes them from the top, and then leaves the screen', async () => {
    const app = await openAt();
    app.navigate('/classic');
    const [pause, question] = [app.openDialog(), app.openDialog()];
    expect([app.back(), pause.mock.calls.length, question.mock.calls.length]).toEqual(['/classic', 0, 1]);
    expect([app.back(), pause.mock.calls.length]).toEqual(['/classic', 1]);
    expect(app.back()).toBe('/');
  });

  test('one that opens by itself gets its entry at the next gesture', async () => {
    const app = await openAt('#/classic');
    const pause = app.showDialog();
    app.tap();
    expect([app.back(), pause.mock.calls.length]).toEqual(['/classic', 1]);
  });

  test('one that opens by itself after Back does not make the next Back close the app', async () => {
    const app = await openAt();
    app.navigate('/classic');
    app.navigate('/help');
    app.back();
    app.showDialog();
    app.pressEscape();
    expect(app.back()).toBe('/');
  });

  test('one that Back returns to is closed by the next Back', async () => {
    const app = await openAt();
    app.navigate('/classic');
    const leave = app.openDialog();
    app.screenMemory().paused = true;
    app.navigate('/help');
    leave();
    expect([app.back(), app.screenMemory()]).toEqual(['/classic', { paused: true }]);
    const pause = app.showDialog();
    expect([app.back(), pause.mock.calls.length, app.back()]).toEqual(['/classic', 1, '/']);
  });

  test('two that were closed by their buttons cost no press of Back, even after another screen', async () => {
    const app = await openAt();
    app.navigate('/classic');
    for (const close of [app.openDialog(), app.openDialog()]) close();
    app.navigate('/scores');
    expect([app.back(), app.back()]).toEqual(['/classic', '/']);
  });

  test('one that was closed by its button costs no press of Back', async () => {
    const app = await openAt();
    app.navigate('/classic');
    app.openDialog()();
    expect(app.back()).toBe('/');
  });

  test('a screen that is replaced from one does not come back', async () => {
    const app = await openAt();
    app.navigate('/journey/1');
    app.openDialog()();
    app.replace('/journey/2');
    expect([app.arrive(), app.back()]).toEqual(['/journey/2', '/']);
  });
});

test('a choice reaches the screen that it was made for, and only once', async () => {
  const app = await openAt('#/daily/slide');
  app.openDialog()();
  app.replace('/slide', '4x4');
  expect([app.arrive(), app.route.value.choice]).toEqual(['/slide', '4x4']);
  app.navigate('/help');
  expect([app.back(), app.route.value.choice]).toEqual(['/slide', undefined]);
});
