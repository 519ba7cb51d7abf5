import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILT_APP } from '../../browser/site.ts';

export const FIRST_MOVE_BUDGET = 45_000;
export const PRECACHE_BUDGET = 300_000;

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
  return namedIn('sw.js', /url"?:"([^"]+)"/g);
}

export function gzippedBytes(files: readonly string[]): number {
  return files.reduce((bytes, file) => bytes + gzipSync(readFileSync(join(BUILT_APP, file))).length, 0);
}

export function benchBytes(): void {
  const report = (name: string, files: readonly string[], budget: number): void =>
    console.log(
      `${name}, gzipped: ${(gzippedBytes(files) / 1000).toFixed(1)} kB (budget ${budget / 1000} kB)`,
    );
  report('script before the first move', firstMoveScripts(), FIRST_MOVE_BUDGET);
  report('the precache', [...precachedFiles(), 'sw.js'], PRECACHE_BUDGET);
}
