// Writes every scene to shots/. Arguments narrow it: `npm run shots -- classic help 390x844 zh-CN dark`.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/setup/browser.js';
import { serve } from '../e2e/support/server.ts';
import { SCENES, settle } from './scenes.ts';

const SIZES = ['360x800', '390x844', '844x390', '768x1024', '1024x768'];
const LANGUAGES = ['en', 'zh-CN'];

const words = process.argv.slice(2);
const orElse = (chosen: string[], all: string[]) => (chosen.length > 0 ? chosen : all);
const sizes = orElse(
  words.filter((word) => /^\d+x\d+$/.test(word)),
  SIZES,
);
const languages = orElse(
  words.filter((word) => /^(en|zh-..)$/.test(word)),
  LANGUAGES,
);
const dark = words.includes('dark');
const prefixes = words.filter((word) => ![...sizes, ...languages, 'dark'].includes(word));
const names = Object.keys(SCENES).filter((name) =>
  orElse(prefixes, ['']).some((prefix) => name.startsWith(prefix)),
);
if (names.length === 0) throw new Error(`No scene begins with ${prefixes.join(' or ')}.`);

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  for (const name of names) {
    for (const size of sizes) await Promise.all(languages.map((language) => shoot(name, size, language)));
    console.log(name);
  }
} finally {
  await browser.close();
  await server.stop();
}

async function shoot(name: string, size: string, locale: string) {
  const [width, height] = size.split('x').map(Number);
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale,
    colorScheme: dark ? 'dark' : 'light',
    serviceWorkers: 'block',
  });
  await SCENES[name](page);
  await settle(page);
  await page.screenshot({ path: `shots/${name}.${size}.${locale}${dark ? '.dark' : ''}.png` });
  await page.close();
}
