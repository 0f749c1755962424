// A gift as a file. It is plain text, the one kind besides pictures that every share sheet takes.
import { fromBase64, toBase64 } from '../../../platform/backup/pieces.ts';
import { checksumOf, type Flaw } from '../../../play/envelope.ts';
import { MOST_PAIRS } from '../limits.ts';
import { GIFT_VERSION, type Gift, MOST_PUZZLE_BYTES, readPuzzle } from './gift.ts';

/** 500 photos as the cropper makes them. */
export const MOST_FILE_BYTES = 50_000_000;

const HEAD_BYTES = 4096;
const HEADER = /^lianlian-gift (\d+) (\d+) ([0-9a-z]{7})\s*?\n/m;

export type FileFlaw = Flaw | 'not-a-gift' | 'unreadable';

/** `advice` is for someone who opens the file in anything else. */
export function writeFile({ puzzle, pictures }: Gift<Uint8Array>, advice: string): Blob {
  const body = [JSON.stringify(puzzle), ...pictures.map(toBase64)].join('\n');
  const header = `lianlian-gift ${GIFT_VERSION} ${body.length} ${checksumOf(body)}`;
  return new Blob([`${advice}\n\n${header}\n`, body, '\n'], { type: 'text/plain' });
}

/** Whether the receiver would refuse it. */
export function isTooLarge({ puzzle }: Gift<Uint8Array>, file: Blob): boolean {
  return file.size > MOST_FILE_BYTES || JSON.stringify(puzzle).length > MOST_PUZZLE_BYTES;
}

/** Goes by what the file holds, whatever it is called. Its pictures are still to be decoded. */
export async function readFile(file: Blob): Promise<(Gift & { id: string }) | { flaw: FileFlaw }> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => undefined);
  if (head === undefined) return { flaw: 'unreadable' };
  const header = HEADER.exec(head);
  if (!header) return { flaw: /^lianlian-gift\b/m.test(head) ? 'cut-off' : 'not-a-gift' };
  if (file.size > MOST_FILE_BYTES) return { flaw: 'oversized' };
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return { flaw: 'unreadable' };

  const [{ length: headerLength }, version, length, sum] = header;
  const body = text
    .slice(header.index + headerLength)
    .replaceAll('\r', '')
    .slice(0, Number(length));
  if (body.length < Number(length)) return { flaw: 'cut-off' };
  if (checksumOf(body) !== sum) return { flaw: 'corrupted' };
  if (Number(version) > GIFT_VERSION) return { flaw: 'newer' };

  const [json, ...lines] = body.split('\n', MOST_PAIRS + 2);
  if (json.length > MOST_PUZZLE_BYTES || lines.length > MOST_PAIRS) return { flaw: 'oversized' };
  const puzzle = readPuzzle(json, lines.length);
  if ('flaw' in puzzle) return puzzle;
  try {
    return { id: `gift-${sum}`, puzzle, pictures: lines.map((line) => new Blob([fromBase64(line)])) };
  } catch {
    return { flaw: 'illegal' };
  }
}
