import type { Plugin } from 'vite';

/** Asks V8 to compile the entry as it arrives, off the main thread, since most of it runs at once. */
export function eagerEntry(): Plugin {
  return {
    name: 'eager-entry',
    apply: 'build',
    generateBundle: {
      // The hint counts only on the first line, where Vite puts code of its own.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== 'chunk' || chunk.name !== 'index') continue;
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
        }
      },
    },
  };
}
