import { catalogue } from './catalogue.ts';

export const appText = catalogue({
  en: () => import('./en/app.ts'),
  'zh-CN': () => import('./zh-CN/app.ts'),
  'zh-TW': () => import('./zh-TW/app.ts'),
});

export type ModeId = keyof ReturnType<typeof appText>['modes'];
