import { afterEach, expect, test, vi } from 'vitest';
import { share } from '../../../src/platform/share.ts';

afterEach(() => void vi.unstubAllGlobals());

const works = async () => undefined;
const fails = (name) => () => Promise.reject(new DOMException('', name));

test.each([
  ['a share sheet', works, works, 'shared', 0],
  ['a sheet that the player closes', fails('AbortError'), works, 'cancelled', 0],
  ['a sheet that is not allowed', fails('NotAllowedError'), works, 'copied', 1],
  ['no sheet', undefined, works, 'copied', 1],
  ['a clipboard that refuses', undefined, fails('NotAllowedError'), 'unsent', 1],
  ['neither', undefined, undefined, 'unsent', 0],
])('sharing with %s', async (_, sheet, write, delivery, copies) => {
  const writeText = vi.fn(write);
  vi.stubGlobal('navigator', { share: sheet, clipboard: write && { writeText } });
  expect(await share({ text: 'Solved', url: 'link' })).toBe(delivery);
  expect(writeText.mock.calls).toEqual(new Array(copies).fill(['Solved\nlink']));
});
