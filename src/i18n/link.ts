import { catalogue } from './catalogue.ts';

export const linkText = catalogue({
  en: () => import('./en/link.ts'),
  'zh-CN': () => import('./zh-CN/link.ts'),
  'zh-TW': () => import('./zh-TW/link.ts'),
});
