// npm runs this before packing, and when installing from git.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, install } from './project.js';
import { fail, ROOT } from './run.js';

if (!existsSync(join(ROOT, 'node_modules/vite'))) {
  // In a global install from git, npm before 12 leaves out the build tools. Without this flag it also links
  // the command to a clone that it then deletes, so building would only hide the failure.
  if (process.env.npm_config_install_links !== 'true') {
    fail(
      'Lianlian cannot be built without its development packages. In a checkout, run "npm install" first.\n' +
        'For a global install from git, add a flag: npm install --global --install-links URL',
    );
  }
  install();
}
build();
