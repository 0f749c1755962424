import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import type { Flaw } from '../../play/envelope.ts';
import { Page, Panel } from '../../ui/page.tsx';
import { navigate } from '../../ui/router.ts';
import { followMessage } from './links.ts';

/** The way in for a link that the device would open outside the installed app. */
export function PastePage(): JSX.Element {
  const { paste: text, flaws } = restText().challenge;
  const field = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<Flaw | 'noLink' | 'refused'>();

  const open = (): void => {
    const found = followMessage(field.current?.value ?? '');
    if (found && 'address' in found) navigate(found.address);
    else setProblem(found?.flaw ?? 'noLink');
  };
  const paste = async (): Promise<void> => {
    const message = await navigator.clipboard.readText().catch(() => undefined);
    if (!field.current) return;
    if (message === undefined) {
      setProblem('refused');
      field.current.focus();
    } else {
      field.current.value = message;
      open();
    }
  };

  return (
    <Page title={text.title}>
      <Panel>
        <p>{text.how}</p>
        <label class="field">
          <span>{text.field}</span>
          <textarea
            ref={field}
            class="pasted"
            rows={4}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            onInput={() => setProblem(undefined)}
          />
        </label>
        {problem && (
          <p class="error" role="alert">
            {problem === 'noLink' || problem === 'refused' ? text[problem] : flaws[problem]}
          </p>
        )}
        <div class="actions">
          {navigator.clipboard?.readText !== undefined && (
            <button type="button" class="button" onClick={paste}>
              {text.paste}
            </button>
          )}
          <button type="button" class="button main" onClick={open}>
            {text.open}
          </button>
        </div>
        <p class="soft">{text.send}</p>
      </Panel>
    </Page>
  );
}
