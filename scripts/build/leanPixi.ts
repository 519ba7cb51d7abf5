import type { Plugin } from 'vite';

const OPTIONAL_PARTS = /await import\(['"]\.\/(browser|webworker)All\.mjs['"]\)/;

/** Leaves out PixiJS's optional parts (text, filters, events), which the scene never loads, from the precache too. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    apply: 'build',
    transform: {
      filter: { id: /pixi\.js\/lib\/environment-/ },
      handler: (code) => ({ code: code.replace(OPTIONAL_PARTS, ''), map: null }),
    },
  };
}
