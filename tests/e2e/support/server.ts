import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { test as base } from '@playwright/test';
import { startServer } from '../../../scripts/cli/server.js';
import { ROOT } from '../../../scripts/setup/run.js';

export { expect } from '@playwright/test';

export interface Server {
  /** Ends with a slash. */
  url: string;
  /** Also cuts live connections, so the page is really offline. Harmless to call twice. */
  stop(): Promise<void>;
}

/**
 * Serves a build as the `lianlian` command does, on a free port. Files are read on each request, so a
 * test can deploy a new release by changing the folder. `port` brings a stopped server's origin back.
 */
export async function serve(folder = 'dist', { subPath = '', port = 0 } = {}): Promise<Server> {
  const site = resolve(ROOT, folder);
  if (!existsSync(site)) throw new Error(`${site} does not exist. Run "npm run build" first.`);
  return startServer(site, { port, host: 'localhost', base: `/${subPath}/`.replace(/\/+/g, '/') });
}

/** Playwright's `test`, with `baseURL` at the production build. To go offline, `serve` one of your own. */
export const test = base.extend<object, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
});
