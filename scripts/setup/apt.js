import { run } from './run.js';

/**
 * Installs a browser's Debian packages, where this is root and there is apt.
 * @param {string[]} packages
 * @returns {boolean} Whether it succeeded.
 */
export function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !run('apt-get', ['--version'], { stdio: 'ignore' })) return false;
  console.log(`Installing with apt: ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  // Without the fonts, a bare server draws Chinese as empty boxes.
  const wanted = [...packages, 'fonts-noto-cjk'];
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...wanted], { env });
}
