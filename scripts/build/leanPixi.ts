import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { mustReplace } from './mustReplace.ts';

/** Text, filters and events: the scene never loads them, but they would be precached. */
const OPTIONAL_PARTS = /await import\(['"]\.\/(browser|webworker)All\.mjs['"]\)/;

/** The scene draws plain sprites. These modules register much else, which no bundler can shake. */
const UNUSED: Readonly<Record<string, readonly string[]>> = {
  'rendering/init': ['AlphaMask', 'StencilMask', 'VideoSource'],
  'spritesheet/init': ['spritesheetAsset'],
  'system/SharedSystems': ['AlphaMaskPipe', 'StencilMaskPipe', 'ExtractSystem', 'GenerateTextureSystem'],
  'gl/WebGLRenderer': ['GlMeshAdaptor', 'GlGraphicsAdaptor'],
  'canvas/CanvasRenderer': ['AlphaMaskPipe', 'CanvasStencilMaskPipe', 'CanvasGraphicsAdaptor'],
};

/** By the end of a module's path. */
const CUTS = new Map<string, readonly RegExp[]>([
  ['environment-browser/browserExt', [OPTIONAL_PARTS]],
  ['environment-webworker/webworkerExt', [OPTIONAL_PARTS]],
  ...Object.entries(UNUSED).map(([file, names]): [string, RegExp[]] => [
    file,
    names.map((name) => new RegExp(`^import \\{ ${name} \\}.*|\\b${name}\\b,?`, 'gm')),
  ]),
]);

const pixi = createRequire(import.meta.url).resolve('pixi.js');
const emitter = dirname(createRequire(pixi).resolve('eventemitter3'));

/** Keeps PixiJS's chunk small, and free of imports from ours, so that it stays cached from release to release. */
export function leanPixi(): Plugin {
  const untrimmed = new Set(CUTS.keys());
  return {
    name: 'lean-pixi',
    apply: 'build',
    // The default build of its event emitter is CommonJS, and would import a helper from our chunk.
    config: () => ({ resolve: { alias: { eventemitter3: join(emitter, 'dist/eventemitter3.esm.js') } } }),
    transform: {
      filter: { id: /pixi\.js\/lib\// },
      handler(whole, id) {
        const [file, cuts] = [...CUTS].find(([file]) => id.endsWith(`/${file}.mjs`)) ?? [];
        if (!file || !cuts) return null;
        untrimmed.delete(file);
        return { code: cuts.reduce((rest: string, cut) => mustReplace(rest, cut, ''), whole), map: null };
      },
    },
    buildEnd(error) {
      if (!error && untrimmed.size > 0)
        this.error(`expected to trim ${[...untrimmed].join(', ')} of PixiJS, found no such module`);
    },
  };
}
