import { expect, test } from 'vitest';
import { installStepsFor } from '../../../src/pages/install/steps.ts';
import { erasesSites } from '../../../src/platform/browser.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15';
const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile Safari/537.36';
const HARMONY = 'Mozilla/5.0 (Phone; OpenHarmony 5.0) Chrome/114.0.0.0 Safari/537.36 ArkWeb/4.1.6.1 Mobile';
const LINUX = 'Mozilla/5.0 (X11; Linux x86_64) Chrome/130.0.0.0 Safari/537.36';
const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0';
const WECHAT = ' MicroMessenger/8.0.50 NetType/WIFI Language/zh_CN';

test.each([
  ['an iPhone', { userAgent: IPHONE }, 'ios'],
  ['an iPad that calls itself a Mac', { userAgent: MAC }, 'ios'],
  ['a Mac', { userAgent: MAC, maxTouchPoints: 0 }, 'desktop'],
  ['an Android browser that never prompts', { userAgent: ANDROID }, 'android'],
  ['a HarmonyOS phone', { userAgent: HARMONY }, 'android'],
  ['an Android tablet that asks for desktop sites', { userAgent: LINUX }, 'android'],
  ['a Linux desktop', { userAgent: LINUX, maxTouchPoints: 0 }, 'desktop'],
  ['a Windows laptop with a touch screen', { userAgent: WINDOWS }, 'desktop'],
  ['WeChat on an iPhone', { userAgent: IPHONE + WECHAT }, 'wechat'],
  ['WeChat on Android', { userAgent: ANDROID + WECHAT }, 'wechat'],
  ['a plain LAN address', { userAgent: IPHONE, secure: false }, 'insecure'],
  ['a plain LAN address in WeChat', { userAgent: ANDROID + WECHAT, secure: false }, 'insecure'],
])('%s', (_, { secure = true, ...browser }, steps) => {
  expect(installStepsFor({ maxTouchPoints: 5, ...browser }, secure)).toBe(steps);
});

test.each([
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15', true],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 CriOS/123.0 Safari/604.1',
    true,
  ],
  ['Mozilla/5.0 (Linux; Android 12) AppleWebKit/537.36 Chrome/98.0 Safari/537.36 MicroMessenger/8.0', true],
  ['Mozilla/5.0 (Linux; Android 12) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36', false],
  ['Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0', false],
])('%s erases sites: %s', (userAgent, erases) => {
  expect(erasesSites({ userAgent, maxTouchPoints: 5 })).toBe(erases);
});
