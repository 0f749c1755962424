import type { JSX } from 'preact';
import { OfflinePanel } from '../../ui/offline-panel.tsx';
import './settings.css';
import { linkSettings } from '../../link/settings.ts';
import { LOCALES } from '../../locales/index.ts';
import { bootText, LANGUAGE_CHOICES, languageChoice, restText } from '../../locales/text.ts';
import { modesIn } from '../../modes/index.ts';
import { installWay } from '../../platform/install.ts';
import { players } from '../../platform/players/current.ts';
import { canVibrate } from '../../platform/screen.ts';
import { ease, settings } from '../../platform/settings.ts';
import { SlideOptions } from '../../slide/screen/options.tsx';
import { Choice, Toggle } from '../../ui/choice.tsx';
import { Gated } from '../../ui/gate.tsx';
import { Page, Panel } from '../../ui/page.tsx';
import { SoundControls } from '../../ui/sound-controls.tsx';
import { PlayerChip } from '../home/player-chip.tsx';
import { PresetChoice } from '../players/preset-choice.tsx';
import { applyPreset, presetInUse } from '../players/presets.ts';
import { Removed } from '../players/removed.tsx';
import { DataPanel } from './data.tsx';
import { EasePanels } from './ease.tsx';
import { OwnMusic } from './own-music.tsx';
import { TileSetChoice } from './tile-set-choice.tsx';

export function Screen(): JSX.Element {
  return (
    <Gated>
      <Settings />
    </Gated>
  );
}

/** What most people come for is at the top, where a phone shows it without scrolling. */
function Settings(): JSX.Element {
  const { common, sound, modes } = bootText();
  const { general, link } = restText().settings;
  return (
    <Page title={common.settings} aside={players.value.length > 1 && <PlayerChip />}>
      <Panel>
        <PresetChoice value={presetInUse()} onChoose={applyPreset} />
        <div>
          <Toggle label={general.largeText} setting={ease.largeText} />
          <Toggle label={general.highContrast} setting={ease.highContrast} />
        </div>
      </Panel>
      <Panel title={sound.title}>
        <div>
          <SoundControls />
          {canVibrate && <Toggle label={general.vibration} setting={settings.vibration} />}
        </div>
      </Panel>
      <Panel>
        <Choice
          label={general.language}
          options={LANGUAGE_CHOICES}
          value={languageChoice.value}
          show={(language) =>
            language === 'auto' ? general.automatic : <span lang={language}>{LOCALES[language].name}</span>
          }
          onChoose={(language) => languageChoice.choose(language)}
        />
      </Panel>
      <Panel title={link.title}>
        <TileSetChoice />
        <Toggle label={restText().linkOptions.warnWhenLost} setting={linkSettings.warnWhenLost} />
      </Panel>
      <Panel title={restText().slide.name}>
        <SlideOptions />
      </Panel>
      <EasePanels />
      <Panel>
        <OwnMusic />
      </Panel>
      <DataPanel />
      <Removed />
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
