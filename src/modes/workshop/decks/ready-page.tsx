import type { JSX } from 'preact';
import * as v from 'valibot';
import { facesOf } from '../../../link/board/faces.ts';
import { Tile } from '../../../link/board/tile.tsx';
import { LANGUAGES, LOCALES } from '../../../locales/index.ts';
import { bootText, language, restText } from '../../../locales/text.ts';
import { setting } from '../../../platform/settings.ts';
import { Choice } from '../../../ui/choice.tsx';
import { Page, Panel } from '../../../ui/page.tsx';
import { NAMED_SETS, namesId, SUMS_IDS, type SumsId } from './ready.ts';

const namesLanguage = setting('namesLanguage', v.picklist(['auto', ...LANGUAGES]), 'auto');

const SAMPLES: Record<SumsId, string> = {
  'sums-10': '3+4',
  'sums-20': '8+7',
  'minus-20': '15−6',
  'sums-100': '27+35',
  'times-easy': '5×4',
  'times-middle': '6×3',
  'times-hard': '7×8',
  'times-12': '12×9',
};

export function ReadyPage(): JSX.Element {
  const { workshop, settings } = restText();
  const { ready: text } = workshop;
  const tongue = namesLanguage.value === 'auto' ? language.value : namesLanguage.value;
  return (
    <Page title={workshop.kinds.ready} class="workshop">
      <Panel title={text.pictures}>
        <Choice
          label={text.language}
          options={LANGUAGES}
          value={tongue}
          show={(tag) => <span lang={tag}>{LOCALES[tag].name}</span>}
          onChoose={namesLanguage.choose}
        />
        {NAMED_SETS.map((set) => (
          <Row key={set} id={namesId(set, tongue)} name={settings.tileSets[set]}>
            <Tile size={{ width: 1, height: 1 }} face={facesOf(set)[0]} />
          </Row>
        ))}
      </Panel>
      <Panel title={text.numbers}>
        {SUMS_IDS.map((id) => (
          <Row key={id} id={id} name={text.sums[id]}>
            <b data-sample={SAMPLES[id]} />
          </Row>
        ))}
      </Panel>
    </Page>
  );
}

function Row({ id, name, children }: { id: string; name: string; children: JSX.Element }): JSX.Element {
  const { give } = restText().workshop.shelf;
  return (
    <div class="ready-deck">
      <a class="button" href={`#/workshop/play/${id}`} aria-label={`${bootText().home.play}: ${name}`}>
        <span aria-hidden="true">{children}</span>
        {name}
      </a>
      <a class="button" href={`#/workshop/give/${id}`} aria-label={`${give}: ${name}`}>
        {give}
      </a>
    </div>
  );
}
