import { catalogue } from './catalogue.ts';

export const faceText = catalogue({
  en: () => import('./en/faces.ts'),
  'zh-CN': () => import('./zh-CN/faces.ts'),
  'zh-TW': () => import('./zh-TW/faces.ts'),
});
