/** English sets the shape, so a string missing from any other language is a type error. */
export type BootText = typeof import('./en/boot.ts');
export type RestText = typeof import('./en/rest.ts');

interface Locale {
  /** In its own script, so that anyone can find theirs. */
  name: string;
  /** The browser languages that it serves. */
  serves: RegExp;
  boot(): Promise<BootText>;
  rest(): Promise<RestText>;
}

/** Every language, by its tag, in the order that Settings lists them. */
export const LOCALES = {
  en: {
    name: 'English',
    serves: /^en\b/i,
    boot: () => import('./en/boot.ts'),
    rest: () => import('./en/rest.ts'),
  },
  'zh-CN': {
    name: '简体中文',
    serves: /^zh\b(?!-(Hant|TW|HK|MO)\b)/i,
    boot: () => import('./zh-CN/boot.ts'),
    rest: () => import('./zh-CN/rest.ts'),
  },
  'zh-TW': {
    name: '繁體中文',
    serves: /^zh-(Hant|TW|HK|MO)\b/i,
    boot: () => import('./zh-TW/boot.ts'),
    rest: () => import('./zh-TW/rest.ts'),
  },
} satisfies Record<string, Locale>;

export type Language = keyof typeof LOCALES;
export const LANGUAGES = Object.keys(LOCALES) as Language[];

/** The first of the browser's languages that the app speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((known) => LOCALES[known].serves.test(tag)));
  return spoken[0] ?? 'en';
}
