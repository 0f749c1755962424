import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findMiniBrowser } from '../../scripts/setup/engines.js';
import { type Driver, PHONE, until } from './driver.ts';

const COMMAND_PATIENCE_MS = 60_000;

/** WebKitGTK on a virtual screen, over plain WebDriver. Its window is at least 447 px wide. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const group = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, LANG: 'en_US.UTF-8', LANGUAGE: 'en_US' },
    },
  );
  group.unref();
  process.once('exit', () => group.exitCode === null && process.kill(-group.pid));
  process.once('SIGINT', () => process.exit(1));

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(COMMAND_PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await until('WebKitWebDriver to start', () => send('GET', '/status'));
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const { sessionId, capabilities } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const session = `/session/${sessionId}`;
  const post = (path: string, body = {}) => send('POST', `${session}/${path}`, body);
  await post('window/rect', PHONE);

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    tap(points) {
      const actions = points.flatMap(({ x, y }) => [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
      return post('actions', { actions: [{ type: 'pointer', id: 'thumb', actions }] });
    },
    async upload(selector, path) {
      const [element] = Object.values(await post('element', { using: 'css selector', value: selector }));
      await post(`element/${element}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
