import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { MODES } from '../../modes/index.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Page } from '../../ui/page.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { Tabs } from '../../ui/tabs.tsx';

const TABS = MODES.flatMap(({ id, scores }) => (scores ? { id, scores } : []));

export function Screen({ route }: ScreenProps): JSX.Element {
  const { common, modes } = bootText();
  const shown = TABS.find(({ id }) => id === route.path[1]) ?? TABS[0];
  const loaded = useLoaded(shown.scores);
  return (
    <Page title={common.scores}>
      <Tabs
        label={restText().scores.page.modes}
        tabs={TABS.map(({ id }) => ({
          address: `/scores/${id}`,
          name: modes[id].name,
          current: id === shown.id,
        }))}
      />
      {loaded && <loaded.Scores mode={shown.id} />}
    </Page>
  );
}
