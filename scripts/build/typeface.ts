import { appendFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

export const LICENCES = 'licences.txt';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** What the app's own wording uses. Any other letter, say from a file, is set in the system's typeface. */
const LETTERS = `${ASCII}\u00a0×·–…’“”`;
const SUBSET = {
  targetFormat: 'woff2' as const,
  variationAxes: { wght: { min: 400, max: 700, default: 400 } },
  keepFeatures: ['kern', 'tnum'],
};

function fileOfRubik(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`@fontsource-variable/rubik/${path}`));
}

/** A face made from bytes is ready at once. With `@font-face`, the page is first laid out in another typeface. */
function addFace(): void {
  const { content } = document.querySelector('meta[name="typeface"]') as HTMLMetaElement;
  const { fromBase64 } = Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> };
  const bytes = fromBase64?.(content) ?? Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
  document.fonts.add(new FontFace('Rubik', bytes, { weight: '400 700' }));
}

/** Puts Rubik in the page itself, and its licence beside those of the bundled code. */
export function typeface(): Plugin {
  return {
    name: 'typeface',
    async transformIndexHtml() {
      const subset = await subsetFont(fileOfRubik('files/rubik-latin-wght-normal.woff2'), LETTERS, SUBSET);
      return [
        { tag: 'meta', attrs: { name: 'typeface', content: subset.toString('base64') }, injectTo: 'body' },
        { tag: 'script', children: `(${addFace})()`, injectTo: 'body' },
      ];
    },
    writeBundle({ dir = '' }) {
      appendFileSync(join(dir, LICENCES), `\n## Rubik (OFL-1.1)\n\n${fileOfRubik('LICENSE')}`);
    },
  };
}
