import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { mustReplace } from './mustReplace.ts';

const OPTIONAL_PARTS = /await import\(['"]\.\/(browser|webworker)All\.mjs['"]\)/;

const pixi = createRequire(import.meta.url).resolve('pixi.js');
const emitter = dirname(createRequire(pixi).resolve('eventemitter3'));

/** Keeps PixiJS's chunk small, and free of imports from ours, so that it stays cached from release to release. */
export function leanPixi(): Plugin {
  let trimmed = 0;
  return {
    name: 'lean-pixi',
    apply: 'build',
    // The default build of its event emitter is CommonJS, and would import a helper from our chunk.
    config: () => ({ resolve: { alias: { eventemitter3: join(emitter, 'dist/eventemitter3.esm.js') } } }),
    // Text, filters and events: the scene never loads them, but they would be precached.
    transform: {
      filter: { id: /pixi\.js\/lib\/environment-\w+\/\w+Ext\.mjs/ },
      handler(code) {
        trimmed++;
        return { code: mustReplace(code, OPTIONAL_PARTS, ''), map: null };
      },
    },
    buildEnd(error) {
      if (!error && trimmed === 0) this.error("expected PixiJS's environments, found none to trim");
    },
  };
}
