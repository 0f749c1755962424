import { RECORD_LIMIT } from './format.ts';
import { toBase64 } from './pieces.ts';

/** Leaves room for an editor to indent the record. */
const VALUE_LIMIT = RECORD_LIMIT / 8;
/** A game that can be played is shortened only where the file could not be read otherwise. */
export const GAME_LIMIT = RECORD_LIMIT - VALUE_LIMIT;

/** JSON in ASCII alone, which survives being saved again in a legacy encoding such as GBK. */
export function toAscii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The nearest JSON to any stored value, however damaged. It never throws, and is never too long to read back. */
export function toJson(value: unknown, limit = VALUE_LIMIT): string {
  try {
    const json = JSON.stringify(value, plain) ?? 'null';
    return json.length > limit ? JSON.stringify(json.slice(0, VALUE_LIMIT / 2)) : json;
  } catch {
    // It contains itself.
    return 'null';
  }
}

function plain(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  if (value instanceof ArrayBuffer) return toBase64(new Uint8Array(value));
  return value instanceof Map || value instanceof Set ? [...value] : value;
}
