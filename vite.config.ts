import { defineConfig } from 'vite';
import about from './package.json' with { type: 'json' };
import { art } from './scripts/art/plugin.ts';
import { audio } from './scripts/audio/plugin.ts';
import { notices } from './scripts/setup/notices-plugin.ts';
import { offline } from './scripts/site/offline.ts';
import { policy } from './scripts/site/policy.ts';

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(about.version) },
  worker: {
    format: 'es',
    // Shared code stays out of the worker's entry, which Safari would run again for each chunk that imported it.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'engine', tags: ['$initial'], test: /src.engine/ }] } },
    },
  },
  build: {
    target: ['chrome90', 'firefox115', 'safari15.4'],
    // Safari remembers a failed `modulepreload` even through a reload (WebKit bug 270357).
    modulePreload: false,
    rolldownOptions: {
      // Making the art and the sound is most of a first build, which is no cause for a warning.
      // Nor is a mode that the list imports lazily and main.tsx bundles.
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: {
        // The app's first file lists every chunk, so each small one costs the first board bytes, and then a request.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'index', tags: ['$initial'] },
            { name: 'help', test: /src.pages.(help|about|install)\W/ },
            { name: 'modes', test: /src.modes.\w+.(days|streak|progress|save|terms|setup)\.ts$/ },
            { name: 'scores', test: /src.(pages.scores.\w+|modes.\w+.scores|link.leaderboard)\.tsx?$/ },
            { name: 'shared', test: /src.(link|play|platform|ui(?!.pictures))\W.*\.tsx?$/, minShareCount: 2 },
          ],
        },
      },
    },
  },
  plugins: [art(), audio(), notices(), policy(), offline()],
});
