import type { JSX } from 'preact';
import { bootText } from '../locales/text.ts';
import { useTitle } from './hooks.ts';
import { Icon } from './icon.tsx';
import { goHome, goUp } from './router.ts';

interface Props {
  title?: string;
  message: string;
  retry?: () => void;
  /** A better place to go than Home. */
  onward?: { label: string; address: string };
}

/** A screen that cannot show what was asked for, with the cause and a way on. */
export function Problem({ title, message, retry, onward }: Props): JSX.Element {
  const { problem, common } = bootText();
  useTitle(title ?? problem.title);
  return (
    <main class="problem">
      <div class="panel">
        <Icon name="thinking-face" />
        <h1>{title ?? problem.title}</h1>
        <p role="alert">{message}</p>
        {onward && (
          <button type="button" class="button main" onClick={() => goUp(onward.address)}>
            {onward.label}
          </button>
        )}
        <button type="button" class={onward ? 'button' : 'button main'} onClick={goHome}>
          {common.home}
        </button>
        {retry && (
          <button type="button" class="button" onClick={retry}>
            {problem.retry}
          </button>
        )}
      </div>
    </main>
  );
}
