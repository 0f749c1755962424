import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { installWay, promptInstall } from '../../platform/install.ts';
import { OfflinePanel } from '../../ui/offline-panel.tsx';
import { Page, Panel } from '../../ui/page.tsx';
import { installStepsFor } from './steps.ts';

/** The steps for this browser, where it has no prompt of its own. */
export function Screen(): JSX.Element {
  const { common } = bootText();
  const { install, steps, afterwards } = restText().install;
  const way = installWay.value === 'steps' ? installStepsFor(navigator, isSecureContext) : installWay.value;
  return (
    <Page title={common.install}>
      <Panel title={install.title}>
        <p>{way === 'installed' ? install.done : install.why}</p>
        {way === 'prompt' && (
          <button type="button" class="button main" onClick={promptInstall}>
            {common.install}
          </button>
        )}
        {way !== 'installed' && way !== 'prompt' && <Steps of={steps[way]} />}
      </Panel>
      {way === 'ios' && (
        <Panel title={afterwards.title}>
          <p>{afterwards.empty}</p>
          <Steps of={afterwards.steps} />
          <a class="button" href="#/settings">
            {common.settings}
          </a>
        </Panel>
      )}
      <OfflinePanel />
    </Page>
  );
}

function Steps({ of }: { of: readonly string[] }): JSX.Element {
  return (
    <ol class="steps">
      {of.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
