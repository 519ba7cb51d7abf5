import { appendFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCES = 'licences.txt';

/** Vite lists the licences of bundled code alone, and the typeface's must travel with it too. */
export function typefaceLicence(): Plugin {
  return {
    name: 'typeface-licence',
    writeBundle({ dir = '' }) {
      const licence = readFileSync(
        createRequire(import.meta.url).resolve('@fontsource-variable/rubik/LICENSE'),
        'utf8',
      );
      appendFileSync(join(dir, LICENCES), `\n## Rubik (OFL-1.1)\n\n${licence}`);
    },
  };
}
