import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build, type PluginOption } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchOptions } from '../../../scripts/setup/browser.js';
import { ROOT } from '../../../scripts/setup/run.js';

export const PLATFORM = join(ROOT, 'src/platform').replaceAll('\\', '/');
/** For `expect.poll`: long, because it only catches a hang. */
export const PATIENTLY = { timeout: 20_000 };

/** A temporary folder that lasts for the test file. */
export function useFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lianlian-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Builds a page with no UI, on which a browser service can be driven by itself. Needs a `main.js`. */
export async function buildSite(root: string, files: Record<string, string>, plugins: PluginOption[]) {
  writeFiles(root, {
    ...files,
    'index.html': '<!doctype html><head></head><body><script type="module" src="main.js"></script></body>',
  });
  // Vite reads this to decide `import.meta.env.DEV`, and vitest has set it to "test".
  process.env.NODE_ENV = 'production';
  await build({ root, base: './', configFile: false, logLevel: 'error', plugins });
  return join(root, 'dist');
}

/** Gives a way to open a touch phone's page with fresh storage, which closes with its test. */
export function useBrowser(): () => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions());
  }, 60_000);
  afterAll(() => browser.close(), 60_000);
  return async () => {
    const context = await browser.newContext({ hasTouch: true });
    onTestFinished(() => context.close());
    return context.newPage();
  };
}

/** A headless page is never really hidden. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
