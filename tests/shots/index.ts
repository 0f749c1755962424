// Writes every scene to shots/. Arguments narrow it: `npm run shots -- classic help 390x844 zh-CN dark`.
// `npm run shots -- showcase` retakes the pictures of the README and the manifest.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/setup/browser.js';
import { SHOWCASE } from '../../scripts/site/showcase.ts';
import { LOCALES } from '../../src/locales/index.ts';
import { serve } from '../e2e/support/server.ts';
import { settle } from './scene.ts';
import { SCENES } from './scenes.ts';

const SIZES = ['360x800', '390x844', '844x390', '768x1024', '1024x768'];
const USUAL_LANGUAGES = ['en', 'zh-CN'];

const words = process.argv.slice(2);
const orElse = (chosen: string[], all: string[]) => (chosen.length > 0 ? chosen : all);
const sizes = orElse(
  words.filter((word) => /^\d+x\d+$/.test(word)),
  SIZES,
);
const languages = orElse(
  words.filter((word) => word in LOCALES),
  USUAL_LANGUAGES,
);
const dark = words.includes('dark');
const prefixes = words.filter((word) => ![...sizes, ...languages, 'dark'].includes(word));
const names = Object.keys(SCENES).filter((name) =>
  orElse(prefixes, ['']).some((prefix) => name.startsWith(prefix)),
);

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  if (words.includes('showcase')) {
    for (const { scene, size, src } of SHOWCASE) await shoot(scene, 'en', { [size]: `public/${src}` });
  } else await shootGallery();
} finally {
  await browser.close();
  await server.stop();
}

async function shootGallery() {
  if (names.length === 0) throw new Error(`No scene begins with ${prefixes.join(' or ')}.`);
  for (const name of names) {
    const pathsFor = (language: string) =>
      Object.fromEntries(
        sizes.map((size) => [size, `shots/${name}.${size}.${language}${dark ? '.dark' : ''}.png`]),
      );
    await Promise.all(languages.map((language) => shoot(name, language, pathsFor(language))));
    console.log(name);
  }
}

/** Plays the scene once, at the first size, and then resizes it for the others. */
async function shoot(name: string, locale: string, pathBySize: Record<string, string>) {
  const page = await browser.newPage({
    baseURL: server.url,
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale,
    colorScheme: dark ? 'dark' : 'light',
    serviceWorkers: 'block',
  });
  for (const [index, [size, path]] of Object.entries(pathBySize).entries()) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    if (index === 0) await SCENES[name](page);
    await settle(page);
    await page.screenshot({ path, scale: path.startsWith('public/') ? 'css' : 'device' });
  }
  await page.close();
}
