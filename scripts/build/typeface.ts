import { appendFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { range } from '../../src/board/range.ts';

export const LICENCES = 'licences.txt';

const ASCII = String.fromCharCode(...range(0x20, 0x7e));
const ACCENTED = `${String.fromCharCode(...range(0xdf, 0xff))}œÀÁÄÇÉÊÍÓÖÚÜ`;
/** What the languages in Latin letters use. Any other letter, say from a file, is set in the system's typeface. */
export const LETTERS = `${ASCII}${ACCENTED}\u00a0×·–…’“”„«»¿¡`;
/** Two fixed weights, because a variable face is slower to set up at each size. */
const WEIGHTS = [400, 600];

function fileOfRubik(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`@fontsource-variable/rubik/${path}`));
}

async function faceOf(weight: number): Promise<HtmlTagDescriptor> {
  const options = {
    targetFormat: 'woff2' as const,
    variationAxes: { wght: weight },
    keepFeatures: ['kern', 'tnum'],
  };
  const subset = await subsetFont(fileOfRubik('files/rubik-latin-wght-normal.woff2'), LETTERS, options);
  const attrs = { 'data-weight': String(weight), 'data-face': subset.toString('base64') };
  return { tag: 'template', attrs, injectTo: 'body' };
}

/** Puts Rubik in the page itself, and its licence beside those of the bundled code. */
export function typeface(): Plugin {
  return {
    name: 'typeface',
    transformIndexHtml: () => Promise.all(WEIGHTS.map(faceOf)),
    writeBundle({ dir = '' }) {
      appendFileSync(join(dir, LICENCES), `\n## Rubik (OFL-1.1)\n\n${fileOfRubik('LICENSE')}`);
    },
  };
}
