import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { testPath, testText } from './files.ts';

/** Every source file: its path under `src/`, its code without comments, and what it imports, types included. */
export const SOURCES = readdirSync(testPath('../src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const code = testText(`../src/${path}`).replace(/\/\*\*[\s\S]*?\*\/|(?<![:'"])\/\/.*/g, '');
    const names = [...code.matchAll(/(?:\bfrom |\bimport\(?\s*)'([^']+)'/g)].map(([, name]) => name);
    return {
      path,
      code,
      packages: names.filter((name) => !name.startsWith('.')),
      imports: names
        .filter((name) => name.startsWith('.'))
        .map((name) => posix.join(posix.dirname(path), name)),
    };
  });
