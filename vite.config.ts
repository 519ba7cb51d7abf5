import { defineConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from './scripts/build/browsers.ts';
import { catalogues } from './scripts/build/catalogues.ts';
import { eagerEntry } from './scripts/build/eagerEntry.ts';
import { headStart } from './scripts/build/headStart.ts';
import { leanPixi } from './scripts/build/leanPixi.ts';
import { sealedPage } from './scripts/build/sealedPage.ts';
import { chunkFileName, serviceWorker } from './scripts/build/serviceWorker.ts';
import { LICENCES, typeface } from './scripts/build/typeface.ts';

/** These replace globals, switch the language or need fresh modules. The others share a process, which is quicker. */
const STATEFUL_TESTS = ['tests/{app,text,ui}/**/*.test.ts', 'tests/coach/2048/endgameMemory.test.ts'];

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
  test: {
    testTimeout: 60_000,
    // By default Vitest leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'isolated', include: STATEFUL_TESTS } },
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: STATEFUL_TESTS, isolate: false },
      },
    ],
  },
});
