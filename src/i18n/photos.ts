import { catalogue } from './catalogue.ts';

export const photosText = catalogue({
  en: () => import('./en/photos.ts'),
  'zh-CN': () => import('./zh-CN/photos.ts'),
  'zh-TW': () => import('./zh-TW/photos.ts'),
});
