import { fileURLToPath } from 'node:url';
import { build, type HtmlTagDescriptor, type Plugin, type Rolldown } from 'vite';
import { GATE, OLDEST_BROWSERS } from './browsers.ts';

async function inlineScript(entry: string, injectTo: 'head' | 'body'): Promise<HtmlTagDescriptor> {
  const input = fileURLToPath(new URL(`../../src/headStart/${entry}`, import.meta.url));
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      target: OLDEST_BROWSERS,
      write: false,
      modulePreload: false,
      rolldownOptions: { input, output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return { tag: 'script', children: `if(!window.isTooOld){${output[0].code.trim()}}`, injectTo };
}

/** Builds the work that the page does while the app's script is on its way, and puts it in the page. */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    transformIndexHtml: () =>
      Promise.all([
        { tag: 'script', children: GATE, injectTo: 'head' as const },
        inlineScript('readStorage.ts', 'head'),
        inlineScript('addFaces.ts', 'body'),
      ]),
  };
}
