import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { SOUNDS, type Sound, soundPath } from '../../src/platform/audio/sounds.ts';
import { ROOT } from '../setup/run.js';
import { encodeSound } from './encode.ts';

/** Synthesizes `audio/NAME.mp3` for the site, and for the dev server. */
export function audio(): Plugin {
  const cache = join(ROOT, 'node_modules/.cache/lianlian-audio', hashSources());
  return {
    name: 'lianlian:audio',
    async generateBundle(): Promise<void> {
      for (const sound of SOUNDS) {
        this.emitFile({ type: 'asset', fileName: soundPath(sound), source: await loadCached(cache, sound) });
      }
    },
    configureServer(server): void {
      for (const sound of SOUNDS) {
        server.middlewares.use(`/${soundPath(sound)}`, (_request, response, next) => {
          loadCached(cache, sound).then(
            (mp3) => response.setHeader('Content-Type', 'audio/mpeg').end(mp3),
            next,
          );
        });
      }
    },
  };
}

/** Everything that the bytes of a sound depend on. */
function hashSources(): string {
  const sources = [
    ...readdirSync(join(ROOT, 'scripts/audio')).map((name) => `scripts/audio/${name}`),
    'src/engine/random.ts',
    'src/platform/audio/sounds.ts',
    'node_modules/wasm-media-encoders/package.json',
  ];
  const hash = createHash('sha256');
  for (const source of sources) hash.update(readFileSync(join(ROOT, source)));
  return hash.digest('hex').slice(0, 16);
}

async function loadCached(cache: string, sound: Sound): Promise<Buffer> {
  const file = join(cache, `${sound}.mp3`);
  if (existsSync(file)) return readFileSync(file);
  const mp3 = await encodeSound(sound);
  mkdirSync(cache, { recursive: true });
  // Renamed into place, so a build running beside this one never reads half a file.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, mp3);
  renameSync(draft, file);
  return mp3;
}
