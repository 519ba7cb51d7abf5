import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a file under `tests/`. */
export const testPath = (name: string) => fileURLToPath(new URL(`../${name}`, import.meta.url));

export const testText = (name: string) => readFileSync(testPath(name), 'utf8');
