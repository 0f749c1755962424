import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export type Cache = (inputs: string[], make: () => string | Buffer) => Buffer;

/** Keeps what `make` returns in a folder, under a hash of the tools' identity and the inputs. */
export function openCache(folder: string, tools: string): Cache {
  return (inputs, make) => {
    const key = createHash('sha256').update(JSON.stringify([tools, inputs]));
    const file = join(folder, key.digest('hex'));
    if (existsSync(file)) return readFileSync(file);
    const content = Buffer.from(make());
    mkdirSync(folder, { recursive: true });
    // Renamed into place, so that a build running beside this one never reads half a file.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, content);
    renameSync(draft, file);
    return content;
  };
}
