import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { catalogues } from './scripts/build/catalogues.ts';
import { eagerEntry } from './scripts/build/eagerEntry.ts';
import { headStart } from './scripts/build/headStart.ts';
import { leanPixi } from './scripts/build/leanPixi.ts';
import { manifest } from './scripts/build/manifest.ts';
import { sealedPage } from './scripts/build/sealedPage.ts';
import { LICENCES, typeface } from './scripts/build/typeface.ts';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/app',
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // One request before the first move.
            { name: 'index', tags: ['$initial'], priority: 1 },
            // Apart from our own code, so that a release does not make players fetch it again.
            { name: 'pixi', test: /node_modules\/pixi\.js\// },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    catalogues(),
    leanPixi(),
    eagerEntry(),
    typeface(),
    headStart(),
    sealedPage(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest,
      workbox: {
        globPatterns: ['index.html', LICENCES, 'assets/*.{js,css}', 'icons/{icon.svg,icon-192.png}'],
        // Addresses such as `?seed=abc` are the same page.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
});
