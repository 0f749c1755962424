import { restText } from '../../../locales/text.ts';
import { StorageError } from '../../../platform/storage/database.ts';
import { explain } from '../../../ui/pictures/explain.ts';

/** Why storage would not make a change, in the player's language. */
export function explainStorage(error: unknown): string {
  if (!(error instanceof StorageError)) return explain(error);
  return restText().pictures.storage[error.problem === 'full' ? 'full' : 'refused'];
}
