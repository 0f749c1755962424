import { constants, copyFileSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from './options.js';

/**
 * Copies the site into `target`, beside whatever is there. If that would change anything that
 * exists, nothing at all is written.
 * @param {string} site
 * @param {string} target
 * @returns {number} How many files the site has.
 */
export function exportSite(site, target) {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(site, name)).isFile(),
  );
  try {
    const missing = files.filter((name) => isMissing(join(site, name), join(target, name)));
    for (const name of missing) {
      mkdirSync(dirname(join(target, name)), { recursive: true });
      copyFileSync(join(site, name), join(target, name), constants.COPYFILE_EXCL);
    }
  } catch (error) {
    if (error instanceof CommandError) throw error;
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    const cause = code === 'ENOTDIR' ? `a file stands where a folder is needed (${message})` : message;
    throw new CommandError(`Cannot write to ${target}: ${cause}`);
  }
  return files.length;
}

/**
 * @param {string} source
 * @param {string} copy
 * @returns {boolean} False if the same bytes are there already. Throws if something else is.
 */
function isMissing(source, copy) {
  try {
    if (lstatSync(copy).isFile() && readFileSync(copy).equals(readFileSync(source))) return false;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ENOENT') return true;
    throw error;
  }
  throw new CommandError(
    `${copy} already exists and would be overwritten, so nothing was written. Export to a new or empty folder.`,
  );
}
