import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { languageOf } from '../../../src/serviceWorker/files.ts';
import { BUILT_APP } from '../../browser/site.ts';
import { inlineScriptsOf } from '../../build/sealedPage.ts';

export const FIRST_MOVE_BUDGET = 52_000;
export const PRECACHE_BUDGET = 355_000;

function namedIn(file: string, pattern: RegExp): string[] {
  return [...readFileSync(join(BUILT_APP, file), 'utf8').matchAll(pattern)].map(
    (match) => match[1] as string,
  );
}

/** The scripts that the page loads by itself. */
export function firstMoveScripts(): string[] {
  return namedIn('index.html', /(?:src|href)="\.\/([^"]+\.js)"/g);
}

export function precachedFiles(): string[] {
  return namedIn('sw.js', /"url":"([^"]+)"/g).filter((url) => !languageOf({ url }));
}

function gzippedBytes(files: readonly string[]): number {
  return files.reduce((bytes, file) => bytes + gzipSync(readFileSync(join(BUILT_APP, file))).length, 0);
}

/** The page's inline scripts count too. */
export function firstMoveBytes(): number {
  const inline = inlineScriptsOf(readFileSync(join(BUILT_APP, 'index.html'), 'utf8'));
  return gzippedBytes(firstMoveScripts()) + gzipSync(inline.join('')).length;
}

export function precacheBytes(): number {
  return gzippedBytes([...precachedFiles(), 'sw.js']);
}

export function benchBytes(): void {
  const report = (name: string, bytes: number, budget: number): void =>
    console.log(`${name}, gzipped: ${(bytes / 1000).toFixed(1)} kB (budget ${budget / 1000} kB)`);
  report('script before the first move', firstMoveBytes(), FIRST_MOVE_BUDGET);
  report('the precache', precacheBytes(), PRECACHE_BUDGET);
}
