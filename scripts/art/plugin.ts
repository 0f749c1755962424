import type { Plugin } from 'vite';
import { catalogue } from './catalogue.ts';
import { make } from './make.ts';

/** Emits the tile faces, icons, scenes and app icons into the build, and makes them on request in dev. */
export function art(): Plugin {
  const files = catalogue();
  return {
    name: 'lianlian:art',
    generateBundle(): void {
      for (const [fileName, recipe] of files)
        this.emitFile({ type: 'asset', fileName, source: make(recipe) });
    },
    configureServer(server): void {
      server.middlewares.use((request, response, next) => {
        const [path] = (request.url ?? '').split('?');
        const recipe = files.get(path.slice(server.config.base.length));
        if (!recipe) return next();
        const content = make(recipe);
        response.setHeader('Content-Type', 'pixels' in recipe ? 'image/png' : 'image/svg+xml');
        response.end(content);
      });
    },
  };
}
