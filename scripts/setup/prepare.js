// npm runs this before packing, and when installing from git. It builds, and never installs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './project.js';
import { fail, ROOT } from './run.js';

if (!existsSync(join(ROOT, 'node_modules/vite'))) {
  fail(
    'Lianlian cannot be built without its development packages. In a checkout, run "npm install" first.\n' +
      'For a global install, use the file that "npm pack" writes: npm leaves them out with a git URL.',
  );
}
build();
