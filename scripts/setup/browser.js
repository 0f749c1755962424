import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { aptInstall } from './apt.js';
import { fail, run, runTool } from './run.js';

/** Keeps the browser from calling home during a test. */
const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

const SETTINGS = ['CHROMIUM_PATH', 'CHROME_PATH', 'CHROME_BIN'];
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];
const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/**
 * Looks at the settings, then PATH, the usual places, and last Playwright's own download.
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function findChromium(env = process.env) {
  for (const setting of SETTINGS) {
    const path = env[setting];
    if (!path) continue;
    if (!works(path)) throw new Error(`${setting} is "${path}", which is not a browser that starts.`);
    return path;
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const candidates = [
    ...folders.flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...PLACES,
    ...WINDOWS_FOLDERS.flatMap((name) =>
      env[name] ? join(env[name], 'Google/Chrome/Application/chrome.exe') : [],
    ),
  ];
  return candidates.find(works) ?? findPlaywrightChromium();
}

/**
 * For Playwright's `chromium.launch` and `launchPersistentContext`.
 * @returns {{ executablePath: string, args: string[] }}
 */
export function launchOptions() {
  // Debian's headless shell opens a page for two thirds of the work, as it builds no browser window around it.
  const light = !SETTINGS.some((setting) => process.env[setting]) && works(HEADLESS_SHELL);
  const executablePath = light ? HEADLESS_SHELL : findChromium();
  if (!executablePath)
    throw new Error('No Chromium found. Set CHROMIUM_PATH, or let "npm test" install one.');
  return { executablePath, args: [...CHROMIUM_FLAGS] };
}

/** @returns {void} */
export function ensureChromium() {
  try {
    const path = findChromium() ?? installWithApt() ?? installWithPlaywright();
    if (!path) fail('Chromium could not be installed. Install it or Chrome yourself, or set CHROMIUM_PATH.');
    console.log(`Using the browser at ${launchOptions().executablePath}`);
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
  }
}

/** @returns {string | undefined} */
function installWithApt() {
  return aptInstall(['chromium', 'chromium-headless-shell']) ? findChromium() : undefined;
}

/** @returns {string | undefined} */
function installWithPlaywright() {
  console.log("No Chromium or Chrome found. Downloading Playwright's Chromium…");
  runTool('@playwright/test', ['install', '--no-shell', 'chromium']);
  return findChromium();
}

/** @returns {string | undefined} */
function findPlaywrightChromium() {
  const path = createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
  return works(path) ? path : undefined;
}

/**
 * Ubuntu's `chromium-browser` may be only a stub that asks for a snap. On Windows, asking opens a window.
 * @param {string} path
 * @returns {boolean}
 */
function works(path) {
  return existsSync(path) && (process.platform === 'win32' || run(path, ['--version'], { stdio: 'ignore' }));
}
