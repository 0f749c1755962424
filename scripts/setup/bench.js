// `npm run bench` runs every tests/bench/NAME.ts; `npm run bench -- NAME` runs those named.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ensureChromium } from './browser.js';
import { build, install } from './project.js';
import { chosen, ROOT, runEach, runTool } from './run.js';

const FOLDER = join(ROOT, 'tests/bench');

const files = readdirSync(FOLDER).filter((file) => file.endsWith('.ts'));
const names = chosen(files.map((file) => basename(file, '.ts')).sort());
install();
ensureChromium();
build();
runEach(names, (name) => runTool('tsx', [join(FOLDER, `${name}.ts`)]));
