import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

let workers: FakeWorker[];
let callWorker: typeof import('../../../src/worker/client.ts').callWorker;
let Requests: typeof import('../../../src/worker/requests.ts').Requests;

/** Holds every call until the test answers it. A dead one ignores pings. */
class FakeWorker {
  calls = [];
  alive = true;
  terminate = vi.fn();
  abandon = vi.fn();
  constructor() {
    workers.push(this);
  }
  postMessage({ ticket, job, question }) {
    const reply = (data) => this.onmessage({ data });
    const resolve = (answer) => reply({ ticket, answer });
    const reject = ({ name, message }) => reply({ ticket, error: { name, message } });
    if (job) this.calls.push({ ticket, job, question, resolve, reject });
    else if (ticket) this.abandon(ticket);
    else setTimeout(() => this.alive && reply({}), 1);
  }
}

beforeEach(async () => {
  workers = [];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
  vi.resetModules();
  ({ callWorker } = await import('../../../src/worker/client.ts'));
  ({ Requests } = await import('../../../src/worker/requests.ts'));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const lastCall = () => workers.at(-1).calls.at(-1);

async function hasSettled(promise) {
  const settled = vi.fn();
  promise.then(settled, settled);
  await wait(60_000);
  return settled.mock.calls.length > 0;
}

test('answers reach their own calls in any order, from one worker, and leave no timer', async () => {
  const answers = Promise.all([callWorker('hasMove', ['a']), callWorker('hasMove', ['b'])]);
  for (const { question, resolve } of workers[0].calls.toReversed()) resolve(`${question}!`);
  expect(await answers).toEqual(['a!', 'b!']);
  await wait(1);
  expect([workers.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('a long search is left alone for as long as the worker answers pings', async () => {
  expect(await hasSettled(callWorker('solveSlide', []))).toBe(false);
  expect(workers).toHaveLength(1);
});

test('a silent worker is replaced, and the new one is asked again', async () => {
  const answer = callWorker('hasMove', ['a']);
  workers[0].alive = false;
  await wait(1000);
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  expect(workers[1].calls).toMatchObject([{ job: 'hasMove', question: ['a'] }]);
  lastCall().resolve(true);
  expect(await answer).toBe(true);
});

test('each worker that stays silent is given twice as long as the last', async () => {
  void callWorker('hasMove', []);
  for (const ms of [1000, 2000, 4000]) {
    const count = workers.length;
    workers.at(-1).alive = false;
    await wait(ms - 1);
    expect(workers).toHaveLength(count);
    await wait(1);
    expect(workers).toHaveLength(count + 1);
  }
});

test.each([
  ['a search that gives up is not tried again', new RangeError('Too deep'), 1],
  ['code that fails to load gets two fresh workers', new TypeError('Failed to fetch'), 3],
])('%s, and the call then fails', async (_, error, tries) => {
  const told = vi.fn();
  vi.stubGlobal('dispatchEvent', told);
  const failed = expect(callWorker('hint', [])).rejects.toMatchObject({
    name: error.name,
    message: error.message,
  });
  for (let attempt = 0; attempt < tries; attempt++) {
    lastCall().reject(error);
    await wait(0);
  }
  await failed;
  expect(workers).toHaveLength(tries);
  expect(told.mock.calls.map(([{ type }]) => type)).toEqual(tries > 1 ? ['vite:preloadError'] : []);
});

describe('requests', () => {
  test('that are dropped are abandoned and never settle, even if their answer was on its way', async () => {
    const requests = new Requests();
    const stale = [requests.call('hasMove', []), requests.attempt('hint', []), requests.wait(10)];
    requests.drop();
    const [first, second] = workers[0].calls;
    first.resolve(true);
    second.reject(new Error('Late'));
    expect(await hasSettled(Promise.race(stale))).toBe(false);
    expect(workers[0].abandon.mock.calls).toEqual([[first.ticket], [second.ticket]]);
  });

  test('that are made after a drop are answered', async () => {
    const requests = new Requests();
    requests.drop();
    const fresh = Promise.all([requests.call('hasMove', []), requests.wait(10)]);
    lastCall().resolve(false);
    await wait(10);
    expect(await fresh).toEqual([false, undefined]);
  });

  test('give undefined for an attempt that fails', async () => {
    const attempt = new Requests().attempt('hint', []);
    lastCall().reject(new RangeError('Too deep'));
    expect(await attempt).toBeUndefined();
  });
});
