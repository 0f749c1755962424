import { catalogue } from './catalogue.ts';

export const installText = catalogue({
  en: () => import('./en/install.ts'),
  'zh-CN': () => import('./zh-CN/install.ts'),
  'zh-TW': () => import('./zh-TW/install.ts'),
});
