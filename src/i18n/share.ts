import { catalogue } from './catalogue.ts';

export const shareText = catalogue({
  en: () => import('./en/share.ts'),
  'zh-CN': () => import('./zh-CN/share.ts'),
  'zh-TW': () => import('./zh-TW/share.ts'),
});
