// What stands in for a screen that is late or has failed.
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { bootText } from '../locales/text.ts';
import { offlineCopy } from '../platform/offline.ts';
import { codeMissing, reloadIfReachable, reloadOnce } from '../platform/reload.ts';
import { notify } from './notices.tsx';
import { Problem } from './problem.tsx';
import { goHome, route } from './router.ts';

/** Missing code never interrupts a game: the reload waits for a change of screen. */
export function recoverMissingCode(): void {
  const failedStyles: HTMLLinkElement[] = [];
  addEventListener(
    'error',
    ({ target }) => target instanceof HTMLLinkElement && failedStyles.push(target),
    true,
  );
  addEventListener('vite:preloadError', () => (codeMissing.value = true));
  route.subscribe(({ path }) => {
    // Vite asks for a style sheet only once, and would then show its screen bare.
    for (const link of failedStyles.splice(0)) link.replaceWith(link.cloneNode());
    // From the network a reload takes a while, in which a game might begin.
    if (codeMissing.peek() && (path.length === 0 || offlineCopy.peek().state === 'ready'))
      void reloadIfReachable();
  });
}

/** The style sheet shows this only when the screen before it has been empty for a while. */
export function Waiting(): JSX.Element {
  const { common, problem } = bootText();
  return (
    <div class="waiting">
      <p>{common.loading}</p>
      <button type="button" class="button" onClick={retry}>
        {problem.retry}
      </button>
      {route.value.path.length > 0 && (
        <button type="button" class="button" onClick={goHome}>
          {common.home}
        </button>
      )}
    </div>
  );
}

export function Failed(): JSX.Element {
  const { problem } = bootText();
  // At once, in case of a deploy, and again when the copy has become whole.
  useSignalEffect(() => {
    if (codeMissing.value) void reloadOnce(offlineCopy.value.state === 'ready' ? 'ready' : 'unready');
  });
  return <Problem message={codeMissing.value ? problem.missing : problem.crashed} retry={retry} />;
}

async function retry(): Promise<void> {
  if (!(await reloadIfReachable())) notify(bootText().problem.unreachable);
}
