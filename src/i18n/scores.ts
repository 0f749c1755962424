import { catalogue } from './catalogue.ts';

export const scoresText = catalogue({
  en: () => import('./en/scores.ts'),
  'zh-CN': () => import('./zh-CN/scores.ts'),
  'zh-TW': () => import('./zh-TW/scores.ts'),
});
