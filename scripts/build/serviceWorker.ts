import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { integrityOf } from '../../src/serviceWorker/files.ts';
import { manifest } from './manifest.ts';
import { LICENCES } from './typeface.ts';

const FILES = [
  'index.html',
  'manifest.webmanifest',
  LICENCES,
  'assets/**/*.{js,css}',
  'icons/{icon.svg,icon-192.png}',
];

/** The service worker tells a language's file by its name, and keeps it only for those who use it. */
export function chunkFileName({ facadeModuleId }: Pick<Rolldown.PreRenderedChunk, 'facadeModuleId'>): string {
  const tag = facadeModuleId?.match(/virtual:language\/([\w-]+)/)?.[1];
  return tag ? `assets/languages/${tag}-[hash].js` : 'assets/[name]-[hash].js';
}

/** Writes the manifest, and builds the service worker with the list of files and the digest of each. */
export function serviceWorker(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/serviceWorker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    manifest,
    injectManifest: { globPatterns: FILES, rollupFormat: 'iife' },
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = 'warn';
      },
      beforeBuildServiceWorker({ injectManifest, outDir }) {
        // The plugin would list the manifest a second time, with no digest.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          async (files) => ({
            manifest: await Promise.all(
              files.map(async ({ url, size }) => {
                const integrity = await integrityOf(readFileSync(join(outDir, url)));
                return { url, size, integrity, revision: null };
              }),
            ),
          }),
        ];
      },
    },
  });
}
