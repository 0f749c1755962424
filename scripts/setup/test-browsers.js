// `npm run test:browsers` plays in Firefox and WebKit; `npm run test:browsers -- webkit` in the one named.
import { ENGINES, ensureEngines } from './engines.js';
import { build, install } from './project.js';
import { chosen, runEach, runTool } from './run.js';

const names = chosen(Object.keys(ENGINES));
install();
ensureEngines(names);
build();
runEach(names, (name) => runTool('tsx', ['tests/browsers/index.ts', name]));
