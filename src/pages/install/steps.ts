import { type Browser, isWeChat } from '../../platform/browser.ts';

/** Whose steps for installing to show. */
export function installStepsFor(
  browser: Browser,
  secure: boolean,
): 'ios' | 'wechat' | 'insecure' | 'android' | 'desktop' {
  const { userAgent } = browser;
  const touch = browser.maxTouchPoints > 1;
  // Before WeChat, whose "open in browser" would only lead to a second refusal.
  if (!secure) return 'insecure';
  if (isWeChat(browser)) return 'wechat';
  // An iPad calls itself a Mac, and a large Android tablet plain Linux; touch gives them away.
  if (/iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && touch)) return 'ios';
  if (/Android|Harmony/.test(userAgent) || (/Linux/.test(userAgent) && touch)) return 'android';
  return 'desktop';
}
