import { createRequire } from 'node:module';
import { svg } from './svg.ts';

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
  aliases: Record<string, { parent: string } | undefined>;
}

export const NOTO_SIZE = 128;

/** The markup of a Noto picture, drawn in a square of `NOTO_SIZE`. */
export function notoBody(name: string): string {
  // Required here, not imported: the set is large, and the config is also loaded when no art is needed.
  const { icons, aliases }: IconSet = createRequire(import.meta.url)('@iconify-json/noto/icons.json');
  const icon = icons[aliases[name]?.parent ?? name];
  if (!icon) throw new Error(`@iconify-json/noto has no picture named "${name}"`);
  return icon.body;
}

export function noto(name: string): string {
  return svg(NOTO_SIZE, NOTO_SIZE, notoBody(name));
}
