import { catalogue } from './catalogue.ts';

export const slideText = catalogue({
  en: () => import('./en/slide.ts'),
  'zh-CN': () => import('./zh-CN/slide.ts'),
  'zh-TW': () => import('./zh-TW/slide.ts'),
});
