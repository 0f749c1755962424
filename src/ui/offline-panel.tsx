import type { JSX } from 'preact';
import { formatShare } from '../locales/format.ts';
import { bootText, restText } from '../locales/text.ts';
import { offlineCopy, retryOfflineCopy } from '../platform/offline.ts';
import { Panel } from './page.tsx';
import './styles/offline-panel.css';

/** Whether the app would open with no signal, and if not, why. */
export function OfflinePanel(): JSX.Element {
  const { home, problem } = bootText();
  const text = restText().offline;
  const { state, share, cause } = offlineCopy.value;
  const words = {
    ready: text.ready,
    saving: text.saving,
    unavailable: `${text.unavailable}${cause && text.causes[cause]}`,
  };
  return (
    <Panel title={text.title}>
      <p role="status">{words[state]}</p>
      {state !== 'ready' && share > 0 && (
        <div class="saved-share">
          <progress value={share} aria-label={home.saving} />
          {formatShare(share)}
        </div>
      )}
      {cause && cause !== 'insecure' && (
        <button type="button" class="button" onClick={retryOfflineCopy}>
          {problem.retry}
        </button>
      )}
    </Panel>
  );
}
