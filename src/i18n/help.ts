import { catalogue } from './catalogue.ts';

export const helpText = catalogue({
  en: () => import('./en/help.ts'),
  'zh-CN': () => import('./zh-CN/help.ts'),
  'zh-TW': () => import('./zh-TW/help.ts'),
});
