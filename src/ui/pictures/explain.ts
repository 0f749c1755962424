import { restText } from '../../locales/text.ts';
import { PictureError, type PictureProblem } from '../../platform/pictures/problem.ts';
import { MEDIA_LIMIT, MediaError } from '../../platform/storage/media.ts';
import { toMegabytes } from '../../platform/storage/megabytes.ts';

/** Why a picture or a piece of music could not be taken, in the player's language. */
export function explain(error: unknown): string {
  const { problems, storage } = restText().pictures;
  if (error instanceof PictureError) return describe(error.problem);
  if (!(error instanceof MediaError)) return problems.unreadable;
  if (error.problem !== 'over-limit') return storage[error.problem];
  const { picture = 0, face = 0, music = 0 } = error.usage ?? {};
  return storage.overLimit(toMegabytes(MEDIA_LIMIT), toMegabytes(picture + face), toMegabytes(music));
}

/** Whether storage refused it, and so would refuse the next one too. */
export function isStorageRefusal(error: unknown): boolean {
  return error instanceof MediaError;
}

function describe(problem: PictureProblem): string {
  const { problems } = restText().pictures;
  switch (problem.kind) {
    case 'too-many-bytes':
      return problems.tooManyBytes(problem.megabytes, problem.limit);
    case 'too-many-pixels':
      return problems.tooManyPixels(problem.megapixels, problem.limit);
    case 'unsupported':
      return problems.unsupported(problem.format);
    default:
      return problems[problem.kind];
  }
}
