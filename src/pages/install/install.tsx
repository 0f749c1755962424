import type { JSX } from 'preact';
import { bootText, restText } from '../../locales/text.ts';
import { installStepsFor } from '../../platform/browser.ts';
import { installWay, promptInstall } from '../../platform/install.ts';
import { Page, Panel } from '../../ui/page.tsx';

/** The steps for this browser, where it has no prompt of its own. */
export function Screen(): JSX.Element {
  const { common } = bootText();
  const { install, steps } = restText().install;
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
        {way !== 'installed' && way !== 'prompt' && (
          <ol class="steps">
            {steps[way].map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        {way === 'ios' && <p class="soft">{install.moveData}</p>}
      </Panel>
    </Page>
  );
}
