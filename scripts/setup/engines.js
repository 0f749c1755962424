import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { aptInstall } from './apt.js';
import { fail } from './run.js';

/** @type {Record<string, { packages: string[], isPresent(): boolean }>} */
export const ENGINES = {
  firefox: { packages: ['firefox-esr'], isPresent: () => Boolean(findFirefox()) },
  webkit: {
    packages: [
      'webkit2gtk-driver',
      'xvfb',
      'xauth',
      'dbus-x11',
      'gstreamer1.0-plugins-base',
      'gstreamer1.0-plugins-good',
      'gstreamer1.0-libav',
    ],
    isPresent: () => Boolean(findMiniBrowser()) && ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(onPath),
  },
};

/** @returns {string | undefined} */
export function findFirefox() {
  const mac = '/Applications/Firefox.app/Contents/MacOS/firefox';
  return onPath('firefox-esr') ?? onPath('firefox') ?? (existsSync(mac) ? mac : undefined);
}

/**
 * WebKitGTK's own small browser, which Debian keeps in the architecture's library folder.
 * @returns {string | undefined}
 */
export function findMiniBrowser() {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((name) => join('/usr/lib', name)) : [];
  return [...folders, '/usr/lib', '/usr/libexec']
    .map((folder) => join(folder, 'webkit2gtk-4.1/MiniBrowser'))
    .find(existsSync);
}

/**
 * @param {string[]} names
 * @returns {void}
 */
export function ensureEngines(names) {
  const missing = () => names.filter((name) => !ENGINES[name].isPresent());
  const packages = () => missing().flatMap((name) => ENGINES[name].packages);
  if (missing().length > 0) aptInstall(packages());
  if (missing().length === 0) return;
  fail(
    `Not installed: ${missing().join(' and ')}. Installing by itself needs root, apt and the network.\n` +
      `On Debian, run: sudo apt-get install ${packages().join(' ')}`,
  );
}

/**
 * @param {string} command
 * @returns {string | undefined}
 */
function onPath(command) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command)).find(existsSync);
}
