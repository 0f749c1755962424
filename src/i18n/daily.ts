import { catalogue } from './catalogue.ts';

export const dailyText = catalogue({
  en: () => import('./en/daily.ts'),
  'zh-CN': () => import('./zh-CN/daily.ts'),
  'zh-TW': () => import('./zh-TW/daily.ts'),
});
