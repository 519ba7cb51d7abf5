import { defineConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from './scripts/build/browsers.ts';
import { catalogues } from './scripts/build/catalogues.ts';
import { eagerEntry } from './scripts/build/eagerEntry.ts';
import { headStart } from './scripts/build/headStart.ts';
import { leanPixi } from './scripts/build/leanPixi.ts';
import { sealedPage } from './scripts/build/sealedPage.ts';
import { chunkFileName, serviceWorker } from './scripts/build/serviceWorker.ts';
import { LICENCES, typeface } from './scripts/build/typeface.ts';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/app',
    target: OLDEST_BROWSERS,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
    rolldownOptions: {
      output: {
        chunkFileNames: chunkFileName,
        codeSplitting: {
          groups: [
            // One request before the first move.
            { name: 'index', tags: ['$initial'], priority: 1 },
            // Apart from our own code, so that a release does not make players fetch it again.
            { name: 'pixi', test: /node_modules[\\/]pixi\.js[\\/]/ },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [catalogues(), leanPixi(), eagerEntry(), typeface(), headStart(), sealedPage(), serviceWorker()],
  // By default Vitest leaves one core idle, which is half of a small machine.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
