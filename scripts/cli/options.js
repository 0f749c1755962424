import { parseArgs } from 'node:util';

/** A failure that the person at the keyboard can fix: printed as one message, with no stack. */
export class CommandError extends Error {}

const DEFAULT_PORT = 4280;
const DEFAULT_HOST = 'localhost';
const LAST_PORT = 65535;

export const HELP = `Lianlian (连连看): Link and Slide, two puzzles for phones and tablets

Usage:
  lianlian [--port N] [--host H]   Serve the app
  lianlian export DIR              Write the static site into DIR, overwriting nothing

Options:
  -p, --port N    The port, or 0 for any free one (default: ${DEFAULT_PORT})
      --host H    The address to listen on, or 0.0.0.0 for all (default: ${DEFAULT_HOST})
  -h, --help      Show this help
  -v, --version   Show the version`;

const OPTIONS = /** @type {const} */ ({
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
});

/**
 * @typedef {{ action: 'serve', port: number, host: string }
 *   | { action: 'export', folder: string }
 *   | { action: 'help' | 'version' }} Command
 */

/**
 * @param {string[]} args
 * @returns {Command}
 */
export function parseCommand(args) {
  checkOptions(args);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return { action: 'help' };
  if (values.version) return { action: 'version' };

  const [verb, folder, ...extra] = positionals;
  if (verb === undefined) {
    return { action: 'serve', port: parsePort(values.port), host: values.host ?? DEFAULT_HOST };
  }
  if (verb !== 'export') throw misuse(`There is no command "${verb}".`);
  if (!folder) throw misuse('export needs a folder, as in: lianlian export site');
  if (extra.length > 0) throw misuse('export takes one folder. Quote a name that has spaces.');
  if (values.port || values.host) throw misuse('export serves nothing, so it takes no --port or --host.');
  return { action: 'export', folder };
}

/**
 * Node's own messages for these cases speak to the programmer.
 * @param {string[]} args
 * @returns {void}
 */
function checkOptions(args) {
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(OPTIONS, name)) throw misuse(`There is no option ${rawName}.`);
    const takesValue = name === 'port' || name === 'host';
    if (!takesValue && value !== undefined) throw misuse(`${rawName} takes no value.`);
    if (takesValue && !value) throw misuse(`${rawName} needs a value.`);
    if (name === 'port') parsePort(value);
    if (name === 'host' && /^-|[\s/]/.test(value ?? '')) {
      throw misuse(`--host must be a name or an IP address, not "${value}".`);
    }
  }
}

/**
 * @param {string | undefined} text
 * @returns {number}
 */
function parsePort(text) {
  if (text === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw misuse(`--port must be a whole number from 0 to ${LAST_PORT}, not "${text}".`);
}

/**
 * @param {string} cause
 * @returns {CommandError}
 */
function misuse(cause) {
  return new CommandError(`${cause}\nSee lianlian --help.`);
}
