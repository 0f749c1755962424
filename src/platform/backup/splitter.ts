import { RECORD_LIMIT } from './format.ts';

/** Records are the objects in the lists of the outermost object. */
const RECORD_DEPTH = 2;

/**
 * Parses a JSON object that arrives in parts and is too long to hold as one string. It only finds
 * where each record begins and ends: `JSON.parse` reads the records, and the outline around them.
 */
export class JsonSplitter {
  /** The text so far, with `{"index":n}` in place of each record. */
  outline = '';
  private readonly revive: (record: unknown) => unknown;
  private readonly records: unknown[] = [];
  private record: string | undefined;
  private depth = 0;
  private inString = false;
  /** Characters of the next part that belong to an escape begun in the last. */
  private carried = 0;

  constructor(revive: (record: unknown) => unknown) {
    this.revive = revive;
  }

  get unclosed(): boolean {
    return this.depth > 0;
  }

  /** Throws a SyntaxError on a malformed or oversized record. */
  push(text: string): void {
    const structure = /["{}[\]]/g;
    const stringEnd = /["\\]/g;
    let copied = 0;
    let position = this.carried;
    for (;;) {
      const pattern = this.inString ? stringEnd : structure;
      pattern.lastIndex = position;
      if (!pattern.test(text)) break;
      position = pattern.lastIndex;
      const mark = text[position - 1];
      if (mark === '\\') position++;
      else if (mark === '"') this.inString = !this.inString;
      else if (mark === '{' || mark === '[') {
        if (this.depth++ !== RECORD_DEPTH || mark !== '{') continue;
        this.append(text.slice(copied, position - 1));
        copied = position - 1;
        this.record = '';
      } else if (--this.depth === RECORD_DEPTH && this.record !== undefined) {
        this.endRecord(this.record + text.slice(copied, position));
        copied = position;
      }
    }
    this.carried = Math.max(0, position - text.length);
    this.append(text.slice(copied));
  }

  /** Throws a SyntaxError unless the parts were one whole JSON object. */
  finish(): Record<string, unknown> {
    const whole: Record<string, unknown> = JSON.parse(this.outline);
    const resolve = (item: { index?: number } | null): unknown => this.records[item?.index ?? -1] ?? item;
    return Object.fromEntries(
      Object.entries(whole).map(([key, value]) => [key, Array.isArray(value) ? value.map(resolve) : value]),
    );
  }

  private endRecord(text: string): void {
    this.record = undefined;
    this.append(`{"index":${this.records.length}}`);
    this.records.push(this.revive(JSON.parse(text)));
  }

  private append(text: string): void {
    if (this.record === undefined) this.outline += text;
    else this.record += text;
    if ((this.record ?? this.outline).length > RECORD_LIMIT) throw new SyntaxError('Too long');
  }
}
