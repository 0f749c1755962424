import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import type { ScreenProps } from '../../screens.ts';
import { Page } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { BOARDS } from './boards.ts';

export function Scores({ route }: ScreenProps): JSX.Element {
  const { common, modes } = bootText();
  const shown = BOARDS.find(({ mode }) => mode === route.path[1]) ?? BOARDS[0];
  return (
    <Page title={common.scores}>
      <Tabs
        label={restText().scores.page.modes}
        tabs={BOARDS.map(({ mode }) => ({
          address: `/scores/${mode}`,
          name: modes[mode].name,
          current: mode === shown.mode,
        }))}
      />
      <shown.Board mode={shown.mode} />
    </Page>
  );
}
