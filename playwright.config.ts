import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/setup/browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // One more than the cores of a small machine, since tests also wait.
  workers: 3,
  fullyParallel: true,
  // A test that passes only on its second try has found a bug.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // A line for each test would push an earlier suite's failure out of a CI log's tail.
  reporter: process.env.CI ? 'dot' : 'list',
  // The timeouts only catch a hang: no test measures speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-US',
    // Caching the whole app in every test is slow. A spec opts in with `test.use({ serviceWorkers: 'allow' })`.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(),
  },
});
