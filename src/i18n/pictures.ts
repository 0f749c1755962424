import { catalogue } from './catalogue.ts';

export const picturesText = catalogue({
  en: () => import('./en/pictures.ts'),
  'zh-CN': () => import('./zh-CN/pictures.ts'),
  'zh-TW': () => import('./zh-TW/pictures.ts'),
});

export const scenesText = catalogue({
  en: () => import('./en/scenes.ts'),
  'zh-CN': () => import('./zh-CN/scenes.ts'),
  'zh-TW': () => import('./zh-TW/scenes.ts'),
});
