import AxeBuilder from '@axe-core/playwright';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { SCENES, settle } from '../shots/scenes.ts';
import { findMisfits } from './support/misfits.ts';
import { expect, test } from './support/server.ts';

const SCHEMES = ['light', 'dark'] as const;
/** axe is slow. Each screen gets one language in each scheme, unless `THOROUGH=1` asks for every pairing. */
const THOROUGH = Boolean(process.env.THOROUGH);

const FITTINGS = [
  { width: 320, height: 568, text: 100 },
  { width: 844, height: 390, text: 100 },
  { width: 390, height: 844, text: 200 },
];

async function speak(page, language) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, language);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

for (const [name, scene] of Object.entries(SCENES)) {
  test(`${name} fits in every language, and axe finds nothing`, async ({ page }) => {
    const faults = [];
    await scene(page);
    await settle(page);
    for (const [index, language] of LANGUAGES.entries()) {
      await speak(page, language);
      for (const colorScheme of THOROUGH ? SCHEMES : SCHEMES.slice(index, index + 1)) {
        await page.emulateMedia({ colorScheme });
        const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
        for (const { id, nodes } of (await axe.analyze()).violations) {
          faults.push(`${language} ${colorScheme}: ${id} ${nodes[0].html} ${nodes[0].failureSummary}`);
        }
      }
    }
    for (const { text, ...viewport } of FITTINGS) {
      await page.setViewportSize(viewport);
      await page
        .locator('html')
        .evaluate((root, size) => root.style.setProperty('font-size', `${size}%`), text);
      for (const language of LANGUAGES) {
        await speak(page, language);
        const misfits = await page.evaluate(findMisfits);
        faults.push(...misfits.map((misfit) => `${language} ${viewport.width} px ${text}%: ${misfit}`));
      }
    }
    expect(faults).toEqual([]);
  });
}
