import type { ComponentChildren, JSX } from 'preact';
import { bootText, restText } from '../../../locales/text.ts';
import { Page } from '../../../ui/page.tsx';
import { Problem } from '../../../ui/problem.tsx';
import { navigate } from '../../../ui/router.ts';
import { LONGEST } from '../limits.ts';
import type { Editing } from './use-work.ts';
import type { Work } from './work.ts';

interface Props<Kind extends Work> {
  editing: Editing<Kind>;
  /** Whether it can be played and given as it stands. */
  ready: boolean;
  onUse?: () => void;
  children: ComponentChildren;
}

/** What every editor has: its title, and Play and Give under the thumb. */
export function EditorPage<Kind extends Work>({ editing, ready, onUse, children }: Props<Kind>): JSX.Element {
  const { kinds, shelf } = restText().workshop;
  const use = (page: 'play' | 'give'): void => {
    onUse?.();
    navigate(`/workshop/${page}/${editing.id}`);
  };
  return (
    <Page
      title={kinds[editing.work.kind]}
      class={`workshop ${editing.work.kind}-editor`}
      footer={
        <>
          <button type="button" class="button" disabled={!ready} onClick={() => use('give')}>
            {shelf.give}
          </button>
          <button type="button" class="button main" disabled={!ready} onClick={() => use('play')}>
            {bootText().home.play}
          </button>
        </>
      }
    >
      {children}
    </Page>
  );
}

export function NameField<Kind extends Work>({
  editing,
  usual,
}: {
  editing: Editing<Kind>;
  usual?: string;
}): JSX.Element {
  return (
    <label class="field">
      <span>{restText().workshop.name}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxLength={LONGEST.name}
        placeholder={usual}
        value={editing.work.name}
        onInput={({ currentTarget }) => editing.edit({ name: currentTarget.value } as Partial<Kind>)}
      />
    </label>
  );
}

/** What an editor shows while it has nothing to edit. */
export function Unedited({ editing }: { editing: null | undefined }): JSX.Element | null {
  return editing === null ? <Problem message={bootText().problem.unknownRoute} /> : null;
}
