import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { Page } from '../../ui/page.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { useTranslatable } from '../../ui/use-translatable.ts';
import { LinkHelp } from './link.tsx';
import { ModesHelp } from './modes.tsx';
import { SlideHelp } from './slide.tsx';

const TOPICS = [
  { id: 'link', name: () => restText().help.link.name, Topic: LinkHelp },
  { id: 'slide', name: () => restText().slide.name, Topic: SlideHelp },
  { id: 'modes', name: () => restText().help.page.modes, Topic: ModesHelp },
];

export function Screen({ route }: ScreenProps): JSX.Element {
  const { common } = bootText();
  useTranslatable();
  const shown = TOPICS.find(({ id }) => id === route.path[1]) ?? TOPICS[0];
  return (
    <Page title={common.help}>
      <Tabs
        label={restText().help.page.topics}
        tabs={TOPICS.map(({ id, name }) => ({
          address: `/help/${id}`,
          name: name(),
          current: id === shown.id,
        }))}
      />
      <shown.Topic />
      <a class="button quiet" href="#/about">
        {common.about}
      </a>
    </Page>
  );
}
