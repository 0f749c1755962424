export { hasLookAlikePieces } from './alike.ts';
export { type Crop, cropPicture, type EncodedPicture } from './crop.ts';
export { PictureError, type PictureProblem } from './problem.ts';
export { readPicture } from './read.ts';
