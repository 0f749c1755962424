import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { LOCALES } from '../../src/locales/index.ts';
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

/** Word-for-word translations that no player would say, in both scripts. */
const REJECTED = [
  /目[标標]剩/,
  /剩[余餘]\s*(\d|\$\{)/,
  /又能[赢贏]了/,
  /未能[证證][实實]/,
  /通向[胜勝]利/,
  /牌面/,
  /[随隨]玩法/,
  /重做/,
  /[补補]做/,
  /回敬/,
  /肩[并並]肩/,
  /[离離][线線][游遊]玩/,
  /自己[设設]一局/,
];

test.each(['zh-CN', 'zh-TW'])('%s says what a player would say', async (language) => {
  const files = readdirSync(`src/locales/${language}`);
  expect(files).toContain('boot.ts');
  const lines = files.flatMap((file) =>
    readFileSync(`src/locales/${language}/${file}`, 'utf8')
      .split('\n')
      .map((line) => `${file}: ${line.trim()}`),
  );
  expect(lines.filter((line) => REJECTED.some((words) => words.test(line)))).toEqual([]);
  const { game } = await LOCALES[language].boot();
  expect(game.levelNumber(1)).toMatch(/^第 1 [关關]$/);
  const { goals } = await LOCALES[language].rest();
  expect(goals.quick(goals.duration(25))).toMatch(/^25 秒[内內]/);
});
