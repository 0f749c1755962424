import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { restText } from '../../locales/text.ts';
import { Chooser } from '../../slide/pictures/chooser.tsx';
import { FIRST_PICTURE } from '../../slide/pictures/ids.ts';
import { usePicture } from '../../slide/pictures/use-picture.ts';
import { isTall } from '../../slide/screen/size-menu.tsx';
import { FIRST_VARIANT, formatGrid, formatVariant, parseVariant, usualGrids } from '../../slide/variant.ts';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Panel } from '../../ui/page.tsx';
import { EditorPage, NameField, Unedited } from './shelf/editor-page.tsx';
import { type Editing, useWork } from './shelf/use-work.ts';
import { NO_NOTE, type WorkOf } from './shelf/work.ts';

type Slide = WorkOf<'slide'>;

const BLANK: Slide = {
  kind: 'slide',
  name: '',
  note: NO_NOTE,
  picture: FIRST_PICTURE,
  variant: formatVariant({ ...FIRST_VARIANT, scramble: 'gentle' }),
};
const SCRAMBLES = ['gentle', 'full'] as const;

export function SlideEditor({ id }: { id: string | undefined }): JSX.Element {
  const editing = useWork(id, BLANK);
  return editing ? <Editor editing={editing} /> : <Unedited editing={editing} />;
}

function Editor({ editing }: { editing: Editing<Slide> }): JSX.Element {
  const { slide, pictures } = restText();
  const { work, edit } = editing;
  const variant = parseVariant(work.variant) ?? FIRST_VARIANT;
  const picture = usePicture(work.picture);
  const [choosing, setChoosing] = useState(false);
  const grids = usualGrids(picture ? isTall(picture) : false);
  const choose = (id: string): void => {
    setChoosing(false);
    edit({ picture: id });
  };
  // It is whole before any edit, and so is stored as it is used, with the picture on show.
  const store = (): void => edit({ picture: picture?.awaited ? work.picture : picture?.id });

  return (
    <EditorPage editing={editing} ready={picture !== undefined} onUse={store}>
      <Panel>
        <div class="slide-sample">
          {picture?.image ? (
            <img src={picture.image.src} alt={slide.original.label} />
          ) : (
            picture && pictures.chooser.numbers
          )}
        </div>
        <button type="button" class="button" onClick={() => setChoosing(true)}>
          <Icon name="framed-picture" />
          {slide.tools.picture}
        </button>
        <Choice
          label={slide.setup.size}
          options={[...grids.keys()]}
          value={grids.findIndex((grid) => formatGrid(grid) === formatGrid(variant))}
          show={(index) => formatGrid(grids[index])}
          onChoose={(index) => edit({ variant: formatVariant({ ...variant, ...grids[index] }) })}
        />
        <Choice
          label={slide.setup.scramble}
          options={SCRAMBLES}
          value={SCRAMBLES.find((scramble) => scramble === variant.scramble)}
          show={(scramble) => slide.scrambles[scramble]}
          onChoose={(scramble) => edit({ variant: formatVariant({ ...variant, scramble }) })}
        />
        <NameField editing={editing} />
      </Panel>
      {choosing && (
        <Chooser
          current={work.picture}
          grid={variant}
          onChoose={choose}
          onReplace={(id) => edit({ picture: id })}
          onClose={() => setChoosing(false)}
        />
      )}
    </EditorPage>
  );
}
