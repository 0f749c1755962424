// Every deal and id in a unit test is the same from run to run, so that a failure can be seen again.
import { createRandom } from '../../src/engine/random.ts';

const random = createRandom(Number(process.env.SEED ?? 1));

crypto.getRandomValues = (array) => {
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength).forEach((_, index, bytes) => {
    bytes[index] = random(256);
  });
  return array;
};
