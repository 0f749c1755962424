// Which browser this is, for the few things that cannot be asked of it.

export interface Browser {
  userAgent: string;
  maxTouchPoints: number;
}

export function isWeChat({ userAgent }: Browser): boolean {
  return /MicroMessenger/i.test(userAgent);
}

/** Safari, with every browser on iOS, erases a site after a week without a visit, and WeChat when it tidies up. */
export function erasesSites(browser: Browser): boolean {
  return isWeChat(browser) || /^(?!.*(Chrome|Android)).*AppleWebKit/.test(browser.userAgent);
}
