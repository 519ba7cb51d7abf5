import { readdirSync, readFileSync } from 'node:fs';
// Not the `test` of support/fixtures.ts, which opens a page: these only read the build.
import { expect, test } from '@playwright/test';
import { PRECACHE_BUDGET, precacheBytes, precachedFiles } from '../../scripts/bench/app/bytes.ts';
import { BUILT_APP } from '../../scripts/browser/site.ts';
import { inlineScriptsOf } from '../../scripts/build/sealedPage.ts';

test('the precache holds every asset but the coach’s data and the languages, within its budget', () => {
  const precached = precachedFiles();
  const left = readdirSync(`${BUILT_APP}/assets`).filter((file) => !precached.includes(`assets/${file}`));
  expect(left.filter((file) => !file.endsWith('.bin') && file !== 'languages')).toEqual([]);
  expect(precached.filter((file) => /\.bin$|languages/.test(file))).toEqual([]);
  expect(precacheBytes()).toBeLessThanOrEqual(PRECACHE_BUDGET);
});

test("PixiJS's chunk names none of ours, so it stays cached from release to release", () => {
  const pixi = precachedFiles().find((file) => file.includes('pixi'));
  expect([...(readFileSync(`${BUILT_APP}/${pixi}`, 'utf8').match(/["`]\.\/[\w-]+\.js["`]/g) ?? [])]).toEqual(
    [],
  );
});

test("the manifest's pictures exist at the sizes that it states", () => {
  const { icons, screenshots } = JSON.parse(readFileSync(`${BUILT_APP}/manifest.webmanifest`, 'utf8'));
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = readFileSync(`${BUILT_APP}/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

test('every script and style sheet that a chunk names is there', () => {
  const files = readdirSync(`${BUILT_APP}/assets`, { recursive: true }).map((file) =>
    file.replaceAll('\\', '/'),
  );
  const named = files
    .filter((file) => file.endsWith('.js'))
    .flatMap(
      (file) =>
        readFileSync(`${BUILT_APP}/assets/${file}`, 'utf8').match(
          /(?<=["`]\.\/)[\w/-]+\.(js|css)(?=["`])/g,
        ) ?? [],
    );
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((file) => !files.includes(file))).toEqual([]);
});

test('the script that tells old browsers so is in their syntax', () => {
  const [gate] = inlineScriptsOf(readFileSync(`${BUILT_APP}/index.html`, 'utf8'));
  expect(gate).toContain('too-old');
  expect(gate).not.toMatch(/=>|`|\?[.?]|\b(const|let)\b/);
});
