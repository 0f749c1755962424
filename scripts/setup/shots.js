import { ensureChromium } from './browser.js';
import { build, install } from './project.js';
import { fail, runTool } from './run.js';

install();
ensureChromium();
build();
if (!runTool('tsx', ['tests/shots/index.ts', ...process.argv.slice(2)])) fail('Taking screenshots failed.');
