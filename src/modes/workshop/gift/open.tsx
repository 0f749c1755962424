import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { bootText, restText } from '../../../locales/text.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FileInput } from '../../../ui/file-input.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { navigate } from '../../../ui/router.ts';
import { explainStorage } from '../shelf/explain.ts';
import { MOST_FILE_BYTES, readFile } from './file.ts';
import { dealFlaw } from './gift.ts';
import { keepGift, keptId } from './keep.ts';
import { findGift } from './link.ts';

/** The way in for a gift's file, and for a link that the device would open outside the installed app. */
export function OpenGift({ children }: { children: ComponentChildren }): JSX.Element {
  const { open: text, flaws } = restText().workshop;
  const input = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [step, setStep] = useState<{ problem?: string; reading?: true }>();
  const wanted = useRef<File>(undefined);
  const close = (): void => {
    wanted.current = undefined;
    setStep(undefined);
  };

  const openFile = async (file: File): Promise<void> => {
    wanted.current = file;
    setStep({ reading: true });
    const opened = await receive(file).catch((error: unknown) => ({ problem: explainStorage(error) }));
    if (wanted.current !== file) return;
    if ('problem' in opened) setStep({ problem: `${opened.problem} ${flaws.safe}` });
    else navigate(`/workshop/play/${opened.id}`);
  };
  const openLink = (): void => {
    const found = findGift(field.current?.value ?? '');
    if (found && 'route' in found) navigate(found.route);
    else setStep({ problem: found ? flaws.link[found.flaw] : text.noLink });
  };

  return (
    <div class="actions">
      {children}
      <button type="button" class="button quiet" onClick={() => setStep({})}>
        <Icon name="wrapped-gift" />
        {text.title}
      </button>
      {/* It accepts anything: a chat app may have given the file any name. */}
      <FileInput input={input} onFiles={([file]) => openFile(file)} />
      {step && (
        <Dialog title={text.title} onClose={close} class="open-gift">
          <button
            type="button"
            class="button main"
            disabled={step.reading}
            onClick={() => input.current?.click()}
          >
            {step.reading ? text.reading : text.file}
          </button>
          {step.problem && (
            <p class="error" role="alert">
              {step.problem}
            </p>
          )}
          <label class="field">
            <span>{text.link}</span>
            <textarea ref={field} rows={3} autocapitalize="off" autocomplete="off" spellcheck={false} />
          </label>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              {bootText().common.close}
            </button>
            <button type="button" class="button" onClick={openLink}>
              {text.openLink}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** The same file again opens what was kept of it. */
async function receive(file: File): Promise<{ id: string } | { problem: string }> {
  const { file: flaws, largeFile } = restText().workshop.flaws;
  const gift = await readFile(file);
  if ('flaw' in gift)
    return { problem: gift.flaw === 'oversized' ? largeFile(MOST_FILE_BYTES / 1e6) : flaws[gift.flaw] };
  if (await dealFlaw(gift.puzzle)) return { problem: flaws.illegal };
  const id = keptId(gift.id, gift);
  await keepGift(id, gift);
  return { id };
}
