import { catalogue } from './catalogue.ts';

export const settingsText = catalogue({
  en: () => import('./en/settings.ts'),
  'zh-CN': () => import('./zh-CN/settings.ts'),
  'zh-TW': () => import('./zh-TW/settings.ts'),
});
