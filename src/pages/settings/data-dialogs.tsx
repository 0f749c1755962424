import type { JSX } from 'preact';
import { formatDate, formatNumber } from '../../locales/format.ts';
import { bootText, restText } from '../../locales/text.ts';
import { type Backup, describeBackup } from '../../platform/backup/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Figures } from '../../ui/figures.tsx';

const ALWAYS_COUNTED = ['games', 'results', 'pictures'] as const;
const COUNTED_IF_ANY = ['faces', 'music', 'settings', 'damaged'] as const;

interface PreviewProps {
  backup: Backup;
  onRestore: () => void;
  onClose: () => void;
}

export function RestorePreview({ backup, onRestore, onClose }: PreviewProps): JSX.Element {
  const { preview } = restText().data;
  const contents = describeBackup(backup);
  const kinds = [...ALWAYS_COUNTED, ...COUNTED_IF_ANY.filter((kind) => contents[kind] > 0)];
  return (
    <Dialog title={preview.title} onClose={onClose}>
      <p>{preview.made(formatDate(contents.createdAt))}</p>
      <Figures of={kinds.map((kind) => [preview[kind], formatNumber(contents[kind])])} />
      <p>{preview.merges}</p>
      <Answers yes={preview.confirm} onYes={onRestore} onClose={onClose} />
    </Dialog>
  );
}

interface ReadyProps {
  file: File;
  onSave: () => void;
  onClose: () => void;
}

/** Asks for the fresh tap that the share sheet needs. */
export function BackupReady({ file, onSave, onClose }: ReadyProps): JSX.Element {
  const { ready } = restText().data;
  return (
    <Dialog title={ready.title} onClose={onClose}>
      <p>{file.name}</p>
      <Answers yes={ready.save} onYes={onSave} onClose={onClose} />
    </Dialog>
  );
}

function Answers(props: { yes: string; onYes: () => void; onClose: () => void }): JSX.Element {
  return (
    <div class="actions">
      <button type="button" class="button" onClick={props.onClose}>
        {bootText().common.cancel}
      </button>
      <button type="button" class="button main" onClick={props.onYes} autofocus>
        {props.yes}
      </button>
    </div>
  );
}
