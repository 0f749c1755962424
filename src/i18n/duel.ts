import { catalogue } from './catalogue.ts';

export const duelText = catalogue({
  en: () => import('./en/duel.ts'),
  'zh-CN': () => import('./zh-CN/duel.ts'),
  'zh-TW': () => import('./zh-TW/duel.ts'),
});
