import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { newId } from '../../../lib/random.ts';
import { restText } from '../../../locales/text.ts';
import { textSetting } from '../../../platform/settings.ts';
import { Panel } from '../../../ui/page.tsx';
import { MOST_PAIRS } from '../limits.ts';
import { type Choices, readList } from '../list/read.ts';
import { EditorPage, NameField, Unedited } from '../shelf/editor-page.tsx';
import { type Editing, useWork } from '../shelf/use-work.ts';
import { NO_NOTE, type WorkOf } from '../shelf/work.ts';
import { Preview } from './preview.tsx';
import { VoiceChoice } from './voice-choice.tsx';

type Words = WorkOf<'words'>;

const BLANK: Words = { kind: 'words', name: '', note: NO_NOTE, text: '', voices: ['', ''] };

const NO_CHOICES: Choices = {
  separator: undefined,
  column: undefined,
  keepFirst: undefined,
  keepCount: undefined,
};

/** The list that `#/workshop/words` goes on with. Once it has been used, a paste there must not replace it. */
const draft = textSetting('wordsDraft');

export function WordsEditor({ id }: { id: string | undefined }): JSX.Element {
  const editing = useWork(id, BLANK, () => draft.peek() || newId());
  return editing ? <Editor editing={editing} /> : <Unedited editing={editing} />;
}

function Editor({ editing }: { editing: Editing<Words> }): JSX.Element {
  const { words: text } = restText().workshop;
  const { id, work, edit } = editing;
  const field = useRef<HTMLTextAreaElement>(null);
  const list = useMemo(
    () => readList(work.text, work),
    [work.text, work.separator, work.column, work.keepFirst, work.keepCount],
  );
  const read = 'pairs' in list ? list : undefined;

  const type = (typed: string): void => {
    if (!work.text) draft.choose(id);
    // What was chosen for one list says nothing of the next.
    const anew = !typed.includes(work.text.slice(0, 12)) && !typed.includes(work.text.slice(-12));
    edit({ text: typed, ...(anew && NO_CHOICES) });
  };
  const showLine = (line: number): void => {
    const lines = (field.current?.value ?? '').split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    field.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.current?.focus();
  };

  return (
    <EditorPage
      editing={editing}
      ready={Boolean(read?.pairs.length)}
      onUse={() => draft.peek() === id && draft.choose('')}
    >
      <Panel>
        <label class="field">
          <span>{text.field}</span>
          <textarea
            ref={field}
            rows={7}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            placeholder={text.example}
            value={work.text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        {'refused' in list && (
          <p class="error" role="alert">
            {list.refused === 'too-many' ? text.tooMany(list.count, MOST_PAIRS) : text.tooLong(MOST_PAIRS)}
          </p>
        )}
        {read && (
          <Preview
            list={read}
            typed={work.text.trim() !== ''}
            choices={work}
            onChoose={edit}
            onShowLine={showLine}
          />
        )}
      </Panel>
      <Panel>
        <NameField editing={editing} usual={read?.title} />
        <VoiceChoice sample={read?.pairs[0]} voices={work.voices} onChoose={(voices) => edit({ voices })} />
      </Panel>
    </EditorPage>
  );
}
