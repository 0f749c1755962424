// The two ways that a gift travels.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { bootText, restText } from '../../../locales/text.ts';
import { canShare, type Delivery, deliver, shareFile } from '../../../platform/deliver.ts';
import { withoutExif } from '../../../platform/pictures/jpeg.ts';
import { readKeptPicture } from '../../../platform/pictures/library.ts';
import { linkTo } from '../../../platform/share.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useGate } from '../../../ui/gate.tsx';
import { useLoaded } from '../../../ui/hooks.ts';
import { Glyph } from '../../../ui/icon.tsx';
import { ShareButton } from '../../../ui/share-button.tsx';
import type { Puzzle } from '../puzzle.ts';
import { isTooLarge, writeFile } from './file.ts';
import { photosOf, withPlaces } from './gift.ts';
import { MOST_QR_BYTES, QrCode } from './qr.tsx';

export function ByLink({ puzzle, url }: { puzzle: Puzzle; url: string }): JSX.Element {
  const { give: text } = restText().workshop;
  const [enlarged, setEnlarged] = useState(false);
  const qr = <QrCode text={url} label={text.qr} />;
  return (
    <>
      <ShareButton main label={text.sendLink} message={() => ({ text: text.invitation(puzzle.from), url })} />
      {url.length <= MOST_QR_BYTES && (
        <button
          type="button"
          class={enlarged ? 'qr-button enlarged' : 'qr-button'}
          onClick={() => setEnlarged(true)}
        >
          {qr}
          {text.enlarge}
        </button>
      )}
      <label class="field">
        <span>{text.link}</span>
        <input type="text" readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {enlarged && (
        <Dialog title={puzzle.name || text.qr} onClose={() => setEnlarged(false)} class="qr-large">
          {qr}
          <button type="button" class="button" onClick={() => setEnlarged(false)}>
            {bootText().common.close}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function ByFile({ puzzle, why }: { puzzle: Puzzle; why: string }): JSX.Element {
  const { give: text } = restText().workshop;
  // Read ahead: the share sheet opens only straight after a tap.
  const pictures = useLoaded(() => readPictures(photosOf(puzzle)));
  const [sent, setSent] = useState<Delivery | 'too-large'>();
  const [guard, gate] = useGate();
  const sharable = canShare(new File([' '], 'gift.txt', { type: 'text/plain' }));

  const send = async (way: typeof deliver): Promise<void> => {
    if (!pictures) return;
    const gift = { puzzle: withPlaces(puzzle), pictures };
    const contents = writeFile(gift, text.advice(linkTo('/workshop')));
    const file = new File([contents], `${fileNameOf(puzzle)}.txt`, { type: contents.type });
    setSent(isTooLarge(gift, file) ? 'too-large' : await way(file).catch(() => 'needs-tap' as const));
  };
  const news = sent && sent !== 'cancelled' && text.sent[sent];
  const failed = pictures === null ? text.lostPicture : sent !== 'shared' && sent !== 'offered' && news;
  return (
    <>
      <p>{why}</p>
      {sharable && (
        <button
          type="button"
          class="button main"
          disabled={!pictures}
          onClick={() => guard(() => send(shareFile))}
        >
          {text.sendFile}
        </button>
      )}
      <button
        type="button"
        class={sharable ? 'button' : 'button main'}
        disabled={!pictures}
        onClick={() => guard(() => send(deliver))}
      >
        <Glyph name="download" />
        {text.download}
      </button>
      {failed && (
        <p class="error" role="alert">
          {failed}
        </p>
      )}
      <p class="soft" role="status">
        {!failed && news} {text.howToOpen(linkTo('/workshop'))}
      </p>
      {gate}
    </>
  );
}

/** Null where one is gone. */
async function readPictures(ids: readonly string[]): Promise<Uint8Array[] | null> {
  const pictures: Uint8Array[] = [];
  for (const id of ids) {
    const blob = await readKeptPicture(id);
    if (!blob) return null;
    pictures.push(withoutExif(await blob.arrayBuffer()));
  }
  return pictures;
}

function fileNameOf({ name, from }: Puzzle): string {
  const words = ['lianlian', name || from].join('-').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  return words.replace(/-$/, '');
}
