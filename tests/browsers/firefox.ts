import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/setup/engines.js';
import { type Driver, PHONE } from './driver.ts';

/** Keeps the browser from calling home during a test. */
const QUIET = {
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

export async function firefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: PHONE,
    extraPrefsFirefox: { ...QUIET, 'intl.accept_languages': 'en-US', 'dom.w3c_touch_events.enabled': 1 },
  });
  const [page] = await browser.pages();
  await page.setViewport(PHONE);
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async tap(points) {
      for (const { x, y } of points) await page.touchscreen.tap(x, y);
    },
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
