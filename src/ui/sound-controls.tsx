import type { JSX } from 'preact';
import { bootText } from '../locales/text.ts';
import { playEffect } from '../platform/audio/index.ts';
import { settings } from '../platform/settings.ts';
import { Toggle } from './choice.tsx';

export function SoundControls(): JSX.Element {
  const { sound } = bootText();
  return (
    <div class="sound">
      {(['music', 'effects'] as const).map((channel) => {
        const volume = `${channel}Volume` as const;
        return (
          <div key={channel}>
            <Toggle label={sound[channel]} setting={settings[channel]} />
            <input
              type="range"
              aria-label={sound[volume]}
              min={0}
              max={100}
              step={5}
              value={Math.round(settings[volume].value * 100)}
              onInput={(event) => settings[volume].choose(event.currentTarget.valueAsNumber / 100)}
              onChange={() => channel === 'effects' && playEffect('clear')}
            />
          </div>
        );
      })}
    </div>
  );
}
