import { catalogue } from './catalogue.ts';

export const challengeText = catalogue({
  en: () => import('./en/challenge.ts'),
  'zh-CN': () => import('./zh-CN/challenge.ts'),
  'zh-TW': () => import('./zh-TW/challenge.ts'),
});
