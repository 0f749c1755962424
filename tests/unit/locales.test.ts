import { expect, test, vi } from 'vitest';
import { pluralIn } from '../../src/locales/wording.ts';

test('a plural takes the form that its language asks for, or else the general one', () => {
  const forms = { one: '# пара', few: '# пары', other: '# пар' };
  expect([1, 2, 5, 21].map((count) => pluralIn('ru')(count, forms))).toEqual([
    '1 пара',
    '2 пары',
    '5 пар',
    '21 пара',
  ]);
});

async function startApp() {
  vi.resetModules();
  const text = await import('../../src/locales/text.ts');
  await text.showLanguage('en');
  return text;
}

test('the rest of a language loads only once a screen needs it, and then with each change of language', async () => {
  const { restText, showLanguage, withRestText } = await startApp();
  expect(restText).toThrow('before they had loaded');
  expect(await withRestText(Promise.resolve('screen'))).toBe('screen');
  await showLanguage('zh-CN');
  expect(restText().sharing.share).toBe('分享');
});

test('a screen that loads during a change of language finds its strings in the last one asked for', async () => {
  const { language, restText, showLanguage, withRestText } = await startApp();
  await Promise.all([showLanguage('zh-TW'), showLanguage('zh-CN'), withRestText(Promise.resolve())]);
  expect([language.value, restText().sharing.copied]).toEqual(['zh-CN', '已复制']);
});
