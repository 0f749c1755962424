import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { segmentsOf } from '../../../lib/segments.ts';
import { restText } from '../../../locales/text.ts';
import { linkTo } from '../../../platform/share.ts';
import { ownName } from '../../../play/names.ts';
import { Page, Panel } from '../../../ui/page.tsx';
import { isWithin, LONGEST } from '../limits.ts';
import { type Finished, givenName, listedName, puzzleOf } from '../shelf/finish.ts';
import { saveItem } from '../shelf/store.ts';
import type { Heading } from '../shelf/work.ts';
import { photosOf } from './gift.ts';
import { routeOf, writeCode } from './link.ts';
import { MOST_QR_BYTES } from './qr.tsx';
import { ByFile, ByLink } from './ways.tsx';

/** Room to paste too much and trim it. */
const LONGEST_DRAFT = 5000;

export function GivePage({ id, work, play }: Finished): JSX.Element {
  const { give: text } = restText().workshop;
  const [note, setNote] = useState(() =>
    work.note.from || work.note.message ? work.note : { from: ownName(), message: '' },
  );
  const name = useMemo(() => givenName(work), []);
  const puzzle = useMemo(() => puzzleOf(name, note, play), [note]);
  const hasPhotos = photosOf(puzzle).length > 0;
  const code = useMemo(
    () => (hasPhotos ? undefined : writeCode(puzzle, linkTo(routeOf('')).length)),
    [puzzle],
  );
  const url = code && linkTo(routeOf(code));
  const whyFile = hasPhotos ? text.photosNeedFile : url ? text.longLink : text.deckNeedsFile;
  const message = note.message.trim();
  const tooLong = !isWithin(message, LONGEST.message);

  const write = (changes: Partial<Heading['note']>): void => {
    const next = { ...note, ...changes };
    setNote(next);
    void saveItem(id, { ...work, note: next });
  };

  return (
    <Page title={text.title} class="workshop give">
      <Panel>
        <h2 dir="auto">{listedName(id, work)}</h2>
        <label class="field">
          <span>{text.from}</span>
          <input
            type="text"
            dir="auto"
            maxLength={LONGEST.name}
            value={note.from}
            onInput={({ currentTarget }) => write({ from: currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>{text.message}</span>
          <textarea
            rows={3}
            dir="auto"
            maxLength={LONGEST_DRAFT}
            placeholder={text.example}
            value={note.message}
            onInput={({ currentTarget }) => write({ message: currentTarget.value })}
          />
        </label>
        <div class="give-count">
          <span class="soft">
            {segmentsOf(message).length} / {LONGEST.message}
          </span>
          {!work.received && (
            <a class="button" href={`#/workshop/play/${id}`}>
              {text.tryIt}
            </a>
          )}
        </div>
        {tooLong && (
          <p class="error" role="alert">
            {text.tooLong(LONGEST.message)}
          </p>
        )}
      </Panel>
      {!tooLong && (
        <Panel>
          {url && <ByLink puzzle={puzzle} url={url} />}
          {(!url || url.length > MOST_QR_BYTES) && <ByFile puzzle={puzzle} why={whyFile} />}
        </Panel>
      )}
    </Page>
  );
}
