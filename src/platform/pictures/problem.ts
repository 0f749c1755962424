export const MOST_MEGABYTES = 105;
export const MOST_MEGAPIXELS = 210;

/** Why a file was refused. */
export type PictureProblem =
  | { kind: 'empty' }
  | { kind: 'too-many-bytes'; megabytes: number; limit: number }
  | { kind: 'too-many-pixels'; megapixels: number; limit: number }
  | { kind: 'unsupported'; format: string }
  | { kind: 'damaged' }
  | { kind: 'not-a-picture' }
  | { kind: 'unreadable' }
  | { kind: 'no-memory' };

export class PictureError extends Error {
  override readonly name = 'PictureError';

  constructor(readonly problem: PictureProblem) {
    super(describe(problem));
  }
}

function describe(problem: PictureProblem): string {
  switch (problem.kind) {
    case 'empty':
      return 'The file is empty.';
    case 'too-many-bytes':
      return `The file is too large: ${problem.megabytes} MB, and the limit is ${problem.limit} MB.`;
    case 'too-many-pixels':
      return `The picture is too large: ${problem.megapixels} megapixels, and the limit is ${problem.limit}.`;
    case 'unsupported':
      return `This browser cannot open this ${problem.format} picture. Save it as JPEG or PNG first.`;
    case 'damaged':
      return 'The picture is damaged or cut off.';
    case 'not-a-picture':
      return 'The file is not a picture.';
    case 'unreadable':
      return 'The file could not be read. It may have been moved or deleted.';
    case 'no-memory':
      return 'There is not enough memory for the picture.';
  }
}
