import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { testPath } from './support/files.ts';
import { SOURCES } from './support/sources.ts';

// docs/architecture.md has the same tables. A part imports from itself and from earlier rows alone.
const LAYERS = [
  ['board/'],
  ['engine/'],
  ['games/'],
  ['formats/', 'coach/', 'look/'],
  ['modules/'],
  ['storage/', 'text/'],
  ['app/'],
  ['scene/', 'input/', 'cli/', 'headStart/', 'serviceWorker/'],
  ['ui/'],
  ['main.ts', 'index.ts'],
];
const LAST_PURE_LAYER = 3;

const ROOMS = [
  ['gameTraits.ts', 'fetchPart.ts', 'shownGame.ts', 'calendar.ts'],
  ['activity.ts', 'gameNames.ts', 'notices.ts', 'connectWorker.ts'],
  ['saving/', 'sandbox.ts', 'navigation.ts'],
  ['settings.ts'],
  ['appearance.ts', 'results/'],
  ['play/'],
  ['coach/'],
  ['coached/'],
  ['playing.ts', 'replay/', 'solver/'],
  ['practice/', 'lessons/', 'files/'],
  ['app.ts'],
  ['commands.ts'],
].map((row) => row.map((room) => `app/${room}`));

const HALVES = [
  ['page.ts'],
  ['styles/', 'device/'],
  ['plain/'],
  ['preact/'],
  ['showScreen.ts', 'listen.ts'],
].map((row) => row.map((half) => `ui/${half}`));

const partOf = (rows, path) => rows.flat().find((part) => path.startsWith(part));
const rowOf = (rows, path) => rows.findIndex((row) => row.includes(partOf(rows, path)));
const pathsOf = (files) => files.map(({ path }) => path);

it.each([
  ['layer', '', LAYERS],
  ['room of the app', 'app/', ROOMS],
  ['half of the page', 'ui/', HALVES],
])('every %s has its row, and imports from earlier rows alone', (_, folder, rows) => {
  const files = SOURCES.filter(({ path }) => path.startsWith(folder));
  expect(pathsOf(files).filter((path) => rowOf(rows, path) < 0)).toEqual([]);
  const breaches = files.flatMap(({ path, imports }) =>
    imports
      .filter((target) => target.startsWith(folder) && partOf(rows, target) !== partOf(rows, path))
      .filter((target) => rowOf(rows, target) < 0 || rowOf(rows, target) >= rowOf(rows, path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(breaches).toEqual([]);
});

it('no imports go round in a circle, of types either', () => {
  let left = SOURCES;
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    const paths = new Set(pathsOf(left));
    const imported = new Set(left.flatMap(({ imports }) => imports));
    left = left.filter(
      ({ path, imports }) => imported.has(path) && imports.some((target) => paths.has(target)),
    );
  }
  expect(pathsOf(left)).toEqual([]);
});

it('the first layers use no DOM, clock or randomness, and one package, to turn bytes into text', () => {
  const impure =
    /\b(document|window|navigator|performance|crypto|process)\.|Math\.random|Date\.now|new Date\(\)|setTimeout/;
  const pure = SOURCES.filter(({ path }) => rowOf(LAYERS, path) <= LAST_PURE_LAYER);
  expect(pathsOf(pure.filter(({ code }) => impure.test(code)))).toEqual([]);
  expect(
    pathsOf(pure.filter(({ path, packages }) => packages.length > 0 && path !== 'formats/text.ts')),
  ).toEqual([]);
});

it('only the Preact half of the page imports Preact', () => {
  const users = SOURCES.filter(({ packages }) =>
    packages.some((name) => /^preact|^@preact\/signals$/.test(name)),
  );
  expect(pathsOf(users).filter((path) => !path.startsWith('ui/preact/'))).toEqual([]);
});

it('no folder of the source holds more than 18 files', () => {
  const files = readdirSync(testPath('../src'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const folders = files.map(({ parentPath }) => parentPath);
  const crowded = [...new Set(folders)].filter(
    (folder) => folders.filter((other) => other === folder).length > 18,
  );
  expect(crowded).toEqual([]);
});
