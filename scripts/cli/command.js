import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exportSite } from './export.js';
import { CommandError, HELP, parseCommand } from './options.js';

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));
const SITE = join(PACKAGE, 'dist');

/**
 * @param {string[]} args
 * @param {() => void} [makeSite] Runs once the arguments are known to be good, and to need the site.
 * @returns {Promise<void>}
 */
export async function runCommand(args, makeSite) {
  try {
    const command = parseCommand(args);
    if (command.action === 'help') return console.log(HELP);
    if (command.action === 'version') {
      return console.log(JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version);
    }
    makeSite?.();
    if (!existsSync(join(SITE, 'index.html'))) {
      throw new CommandError(`The app has not been built. Run "npm start" in ${PACKAGE}`);
    }
    if (command.action === 'serve') await serve(command);
    if (command.action === 'export') {
      console.log(`Exported ${exportSite(SITE, command.folder)} files to ${resolve(command.folder)}`);
    }
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    console.error(`lianlian: ${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * @param {{ port: number, host: string }} address
 * @returns {Promise<void>}
 */
async function serve(address) {
  // Imported late, because on a fresh clone its packages arrive only with `makeSite`.
  const { startServer } = await import('./server.js');
  const { url, port } = await startServer(SITE, address);
  const everywhere = address.host === '0.0.0.0' || address.host === '::';

  console.log(`Lianlian is at ${everywhere ? `http://localhost:${port}/` : url}`);
  if (everywhere)
    for (const host of networkAddresses()) console.log(`On your network: http://${host}:${port}/`);
  if (!/^(localhost|127\..*|::1)$/.test(address.host)) {
    console.log('Other devices can play there, but installing and offline play need HTTPS.');
  }
  console.log('Press Ctrl+C to stop.');
}

/** @returns {string[]} */
function networkAddresses() {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
