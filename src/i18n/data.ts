import { catalogue } from './catalogue.ts';

export const dataText = catalogue({
  en: () => import('./en/data.ts'),
  'zh-CN': () => import('./zh-CN/data.ts'),
  'zh-TW': () => import('./zh-TW/data.ts'),
});
