import { resolveObjectURL } from 'node:buffer';
import { afterEach, expect, test, vi } from 'vitest';
import { closeImage, openImage } from '../../../src/platform/pictures/image.ts';

afterEach(() => vi.unstubAllGlobals());

/** Gives the image that the next `new Image()` will be. */
function nextImage(decode) {
  const image = { src: '', decode };
  vi.stubGlobal('Image', new Proxy(Object, { construct: () => image }));
  return image;
}

test('an image holds its bytes until it is closed', async () => {
  nextImage(() => Promise.resolve());
  const image = await openImage(new Blob(['picture']));
  expect(resolveObjectURL(image.src)).toBeDefined();
  closeImage(image);
  expect(resolveObjectURL(image.src)).toBeUndefined();
});

test('bytes that cannot be decoded are let go', async () => {
  const image = nextImage(() => Promise.reject(new Error('Undecodable')));
  await expect(openImage(new Blob(['junk']))).rejects.toThrow('Undecodable');
  expect(image.src).toMatch(/^blob:/);
  expect(resolveObjectURL(image.src)).toBeUndefined();
});
