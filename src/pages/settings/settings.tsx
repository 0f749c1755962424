import type { JSX } from 'preact';
import { OfflinePanel } from '../../ui/offline-panel.tsx';
import './settings.css';
import { LinkOptions } from '../../link/screen/options.tsx';
import { LOCALES } from '../../locales/index.ts';
import { bootText, LANGUAGE_CHOICES, languageChoice, restText } from '../../locales/text.ts';
import { modesIn } from '../../modes/index.ts';
import { installWay } from '../../platform/install.ts';
import { canVibrate } from '../../platform/screen.ts';
import { settings } from '../../platform/settings.ts';
import { SlideOptions } from '../../slide/screen/options.tsx';
import { Choice, Toggle } from '../../ui/choice.tsx';
import { Page, Panel } from '../../ui/page.tsx';
import { SoundControls } from '../../ui/sound-controls.tsx';
import { DataPanel } from './data.tsx';
import { OwnMusic } from './own-music.tsx';
import { TileSetChoice } from './tile-set-choice.tsx';

export function Screen(): JSX.Element {
  const { common, sound, modes } = bootText();
  const { general, link } = restText().settings;
  return (
    <Page title={common.settings}>
      <Panel title={sound.title}>
        <SoundControls />
        {canVibrate && <Toggle label={general.vibration} setting={settings.vibration} />}
        <OwnMusic />
      </Panel>
      <Panel title={general.display}>
        <Choice
          label={general.language}
          options={LANGUAGE_CHOICES}
          value={languageChoice.value}
          show={(language) =>
            language === 'auto' ? general.automatic : <span lang={language}>{LOCALES[language].name}</span>
          }
          onChoose={(language) => languageChoice.choose(language)}
        />
        <Toggle label={general.largeText} setting={settings.largeText} />
      </Panel>
      <Panel title={link.title}>
        <TileSetChoice />
        <LinkOptions />
      </Panel>
      <Panel title={restText().slide.name}>
        <SlideOptions />
      </Panel>
      <DataPanel />
      <OfflinePanel />
      <div class="actions">
        {modesIn('settings').map(({ id }) => (
          <a key={id} class="button quiet" href={`#/${id}`}>
            {modes[id].caption}
          </a>
        ))}
        {installWay.value !== 'installed' && (
          <a class="button quiet" href="#/install">
            {common.install}
          </a>
        )}
        <a class="button quiet" href="#/about">
          {common.about}
        </a>
      </div>
    </Page>
  );
}
