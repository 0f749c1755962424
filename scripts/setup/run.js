// The set-up scripts run on a fresh clone, so they use nothing but Node.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
export function runNpm(args) {
  const npm = process.env.npm_execpath;
  if (npm && basename(npm) === 'npm-cli.js') return run(process.execPath, [npm, ...args]);
  return run('npm', args, { shell: process.platform === 'win32' });
}

/**
 * Runs an installed package's command. Unlike `npx`, this can never download anything.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function runTool(name, args, options) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = typeof bin === 'string' ? bin : Object.values(bin)[0];
  return run(process.execPath, [join(folder, script), ...args], options);
}

/**
 * Runs every job, even after a failure, and then fails if any did.
 * @param {string[]} names
 * @param {(name: string) => boolean} job
 * @returns {void}
 */
export function runEach(names, job) {
  const failed = names.filter((name) => {
    console.log(`\n== ${name}`);
    return !job(name);
  });
  if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}`);
}

/**
 * @param {string[]} known
 * @returns {string[]} Those named on the command line, or else all.
 */
export function chosen(known) {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) fail(`There is no "${unknown}". Choose from: ${known.join(', ')}`);
  return names.length > 0 ? names : known;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
