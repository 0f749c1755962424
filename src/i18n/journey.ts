import { catalogue } from './catalogue.ts';

export const journeyText = catalogue({
  en: () => import('./en/journey.ts'),
  'zh-CN': () => import('./zh-CN/journey.ts'),
  'zh-TW': () => import('./zh-TW/journey.ts'),
});
