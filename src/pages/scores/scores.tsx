import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { MODES } from '../../modes/index.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Page } from '../../ui/page.tsx';
import type { ScreenProps } from '../../ui/route.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { firstPlayed } from './played.ts';

const TABS = MODES.flatMap(({ scores, ...mode }) => (scores ? { ...mode, scores } : []));

export function Screen({ route }: ScreenProps): JSX.Element {
  const { common, modes } = bootText();
  const asked = TABS.find(({ id }) => id === route.path[1]);
  const loaded = useLoaded(async () => {
    const { id, scores } = asked ?? (await firstPlayed(TABS)) ?? TABS[0];
    return { id, ...(await scores()) };
  });
  return (
    <Page title={common.scores}>
      <Tabs
        label={restText().scores.page.modes}
        tabs={TABS.map(({ id }) => ({
          address: `/scores/${id}`,
          name: modes[id].name,
          current: id === (asked ?? loaded)?.id,
        }))}
      />
      {loaded && <loaded.Scores mode={loaded.id} />}
    </Page>
  );
}
