// `npm test` runs every suite; `npm test -- unit e2e` runs those named.
import { ensureChromium } from './browser.js';
import { build, install } from './project.js';
import { chosen, runEach, runTool } from './run.js';

/** @type {Record<string, () => boolean>} */
const SUITES = {
  unit: () => runTool('vitest', ['run']),
  e2e: () => runTool('@playwright/test', ['test']),
  package: () => runTool('vitest', ['run', '--config', 'tests/package/vitest.config.ts']),
};

const names = chosen(Object.keys(SUITES));
install();
ensureChromium();
build();
runEach(names, (name) => SUITES[name]());
