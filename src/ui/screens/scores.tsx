import type { JSX } from 'preact';
import { appText } from '../../i18n/app.ts';
import { scoresText } from '../../i18n/scores.ts';
import { Page } from '../parts/page.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { BOARDS } from '../scores/boards.ts';
import type { ScreenProps } from '../screens.ts';

export function Scores({ route }: ScreenProps): JSX.Element {
  const { common, modes } = appText();
  const shown = BOARDS.find(({ mode }) => mode === route.path[1]) ?? BOARDS[0];
  return (
    <Page title={common.scores}>
      <Tabs
        label={scoresText().page.modes}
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
