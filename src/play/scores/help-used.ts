import { restText } from '../../locales/text.ts';
import type { Result } from '../../platform/storage/results.ts';

export function helpUsed(result: Result): string[] {
  const { help } = restText().scores;
  const used = (['hints', 'shuffles', 'undos'] as const).filter((kind) => result[kind] > 0);
  return used.length > 0 ? used.map((kind) => help[kind](result[kind])) : [help.none];
}
