import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { testPath } from './support/files.ts';

// docs/architecture.md has the same table. A folder imports from earlier rows alone.
const ROWS = [
  ['board'],
  ['engine'],
  ['games'],
  ['formats', 'coach', 'look'],
  ['modules'],
  ['storage'],
  ['app'],
  ['scene', 'input', 'ui', 'cli'],
];
const LAST_PURE_ROW = 3;

const rowOf = (path) => ROWS.findIndex((folders) => folders.includes(path.split('/')[0]));

const files = readdirSync(testPath('../src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\/.*\.tsx?$/.test(path))
  .map((path) => {
    const code = readFileSync(testPath(`../src/${path}`), 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
    const imports = [...code.matchAll(/(?:from |import\(?\s*)'([^']+)'/g)].map(([, name]) => name);
    return { path, code, imports };
  });

it('every folder has its row, and imports from earlier rows alone', () => {
  expect(files.filter(({ path }) => rowOf(path) < 0)).toEqual([]);
  const breaches = files.flatMap(({ path, imports }) =>
    imports
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(posix.dirname(path), name))
      .filter((target) => target.split('/')[0] !== path.split('/')[0])
      .filter((target) => rowOf(target) < 0 || rowOf(target) >= rowOf(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(breaches).toEqual([]);
});

it('the first rows use no package, DOM, clock or randomness', () => {
  const impure =
    /\b(document|window|navigator|performance|crypto|process)\.|Math\.random|Date\.now|new Date\(\)|setTimeout/;
  const breaches = files
    .filter(({ path }) => rowOf(path) <= LAST_PURE_ROW)
    .filter(({ code, imports }) => impure.test(code) || imports.some((name) => !name.startsWith('.')));
  expect(breaches.map(({ path }) => path)).toEqual([]);
});

it('the engine, the scene and storage name no game', () => {
  const neutral = files.filter(({ path }) => /^(engine|scene|storage)\//.test(path));
  expect(neutral.filter(({ code }) => /fifteen|2048/i.test(code)).map(({ path }) => path)).toEqual([]);
});
