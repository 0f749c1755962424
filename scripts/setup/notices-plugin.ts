import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './run.js';

const FILE_NAME = 'notices.txt';
/** Static hosts often name no charset for text, and browsers then guess wrongly without this mark. */
const BYTE_ORDER_MARK = '\uFEFF';

/** The licences of what the site bundles ask that their notices travel with every copy. */
export function notices(): Plugin {
  return {
    name: 'lianlian:notices',
    generateBundle(): void {
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: readNotices() });
    },
    configureServer(server): void {
      server.middlewares.use(`/${FILE_NAME}`, (_request, response) => {
        response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(readNotices());
      });
    },
  };
}

function readNotices(): string {
  const texts = ['LICENSE', 'THIRD-PARTY-NOTICES.md'].map((name) => readFileSync(join(ROOT, name), 'utf8'));
  return BYTE_ORDER_MARK + texts.join('\n');
}
