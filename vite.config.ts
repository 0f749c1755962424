import { defineConfig } from 'vite';
import about from './package.json' with { type: 'json' };
import { art } from './scripts/art/plugin.ts';
import { audio } from './scripts/audio/plugin.ts';
import { notices } from './scripts/setup/notices-plugin.ts';
import { nameFirstImports, PAGE_CHUNKS, WORKER_CHUNKS } from './scripts/site/chunks.ts';
import { launchImages } from './scripts/site/launch-images.ts';
import { offline } from './scripts/site/offline.ts';
import { policy } from './scripts/site/policy.ts';

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(about.version) },
  worker: {
    format: 'es',
    rolldownOptions: { output: { codeSplitting: WORKER_CHUNKS } },
  },
  build: {
    target: ['chrome90', 'firefox115', 'safari15.4'],
    // Safari remembers a failed `modulepreload` even through a reload (WebKit bug 270357).
    modulePreload: false,
    rolldownOptions: {
      // Making the art and the sound is most of a first build, which is no cause for a warning.
      // Nor is a mode that the list imports lazily and main.tsx bundles.
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: { codeSplitting: PAGE_CHUNKS },
    },
  },
  plugins: [art(), audio(), notices(), nameFirstImports(), policy(), launchImages(), offline()],
});
