import type { JSX } from 'preact';
import { newId } from '../../lib/random.ts';
import { Album } from '../../link/album/album.tsx';
import { deckName } from '../../link/photo-decks.ts';
import { photosIn } from '../../link/photos.ts';
import { restText } from '../../locales/text.ts';
import { Panel } from '../../ui/page.tsx';
import { EditorPage, NameField, Unedited } from './shelf/editor-page.tsx';
import { FEWEST_PHOTOS } from './shelf/finish.ts';
import { isPhotoDeck, photoDeckId } from './shelf/store.ts';
import { useWork } from './shelf/use-work.ts';
import { NO_NOTE, type WorkOf } from './shelf/work.ts';

const BLANK: WorkOf<'photos'> = { kind: 'photos', name: '', note: NO_NOTE, photos: [] };

export function PhotosEditor({ id }: { id: string | undefined }): JSX.Element {
  const { workshop } = restText();
  const editing = useWork(id, BLANK, () => photoDeckId(newId()));
  if (id !== undefined && !isPhotoDeck(id)) return <Unedited editing={null} />;
  if (!editing) return <Unedited editing={editing} />;
  const own = photosIn(editing.id).filter(({ removed }) => !removed);
  return (
    <EditorPage editing={editing} ready={own.length >= FEWEST_PHOTOS}>
      <Panel>
        <NameField editing={editing} usual={deckName({ id: editing.id, name: '' })} />
        <Album deck={editing.id} named />
        <p class="soft">
          {own.length < FEWEST_PHOTOS ? workshop.lacks['few-photos'] : workshop.photos.names}
        </p>
      </Panel>
    </EditorPage>
  );
}
