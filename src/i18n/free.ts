import { catalogue } from './catalogue.ts';

export const freeText = catalogue({
  en: () => import('./en/free.ts'),
  'zh-CN': () => import('./zh-CN/free.ts'),
  'zh-TW': () => import('./zh-TW/free.ts'),
});
