import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, runNpm, runTool } from './run.js';

/**
 * Vite's requirement, as in `engines` of package.json.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * @param {string} root
 * @returns {boolean} Whether every locked package is there at its version, other platforms' binaries aside.
 */
export function isInstalled(root) {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/** @returns {void} */
export function install() {
  if (!isSupportedNode(process.versions.node)) {
    fail(`Lianlian needs Node 20.19+ or 22.12+, and this is ${process.versions.node}.`);
  }
  if (isInstalled(ROOT)) return;
  console.log('Installing the packages in package-lock.json…');
  const verb = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  // No dependency needs its install script, and our own `prepare` would build a second time.
  const flags = ['--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  // A global install hands its settings down to the npm that its scripts run.
  const here = ['--global=false', '--location=project'];
  if (!runNpm([...verb, ...flags, ...here])) fail('Installing failed; npm gives the cause above.');
}

/** @returns {void} */
export function build() {
  // All to stderr: scripts read the name of the tarball from the output of `npm pack`.
  console.error('Building…');
  const stdio = [0, 2, 2];
  if (!runTool('vite', ['build', '--logLevel', 'warn'], { stdio })) fail('The build failed.');
}
