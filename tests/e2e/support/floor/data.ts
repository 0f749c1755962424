import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

export const compat: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The oldest browsers that the app runs on. */
const FLOOR = { chrome_android: 90, safari_ios: 15.4 } as const;
export type Browser = keyof typeof FLOOR;
export const BROWSERS = Object.keys(FLOOR) as Browser[];

/** Whether the oldest `browser` has a feature, under the name that begins with `prefix`. */
export function has(browser: Browser, feature: Identifier, prefix?: string): boolean {
  return [feature.__compat.support[browser] ?? []].flat().some((support) => {
    const [added, removed] = [support.version_added, support.version_removed].map((version) =>
      Number.parseFloat(String(version).replace('≤', '')),
    );
    const plain = support.prefix === prefix && !support.flags && !support.alternative_name;
    return plain && added <= FLOOR[browser] && !(removed <= FLOOR[browser]);
  });
}

export const isTooNew = (feature?: Identifier): boolean =>
  Boolean(feature?.__compat) && !BROWSERS.every((browser) => has(browser, feature));

/** The features below one, at any depth, with their names. */
export function below(parent: Identifier | undefined): [string, Identifier][] {
  return Object.entries(parent ?? {})
    .filter(([name]) => name !== '__compat')
    .flatMap((entry: [string, Identifier]) => [entry, ...below(entry[1])]);
}
