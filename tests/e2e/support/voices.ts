import type { Page } from '@playwright/test';

/** A device with these voices, which notes in `window.said` what each is asked to say. */
export const giveVoices = (page: Page, voices: object[]) =>
  page.addInitScript((all) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.defineProperty(window, 'speechSynthesis', {
      value: {
        getVoices: () => all,
        speak: ({ text, voice }) => text && window.said.push(`${voice.lang} ${text}`),
      },
    });
  }, voices);
