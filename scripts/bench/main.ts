// `npm run bench` runs every part; `npm run bench -- NAME [ARGUMENTS]` runs one.
import { type Browser, chromium } from '@playwright/test';
import { launchOptions } from '../browser/chromium.ts';
import { serveSite } from '../browser/site.ts';
import { benchBytes } from './app/bytes.ts';
import { benchLongGame } from './app/longGame.ts';
import { benchMemory } from './app/memory.ts';
import { benchOriginal } from './app/original.ts';
import { benchCoach } from './coach.ts';
import { benchReplay } from './replay.ts';

type Part = (args: string[]) => unknown;

function inBrowser(bench: (browser: Browser, url: string) => Promise<void>): Part {
  return async () => {
    const [browser, site] = await Promise.all([chromium.launch(launchOptions()), serveSite()]);
    await bench(browser, site.url).finally(() => Promise.all([browser.close(), site.stop()]));
  };
}

const PARTS = new Map<string, Part>([
  ['bytes', benchBytes],
  ['original', inBrowser(benchOriginal)],
  ['long', inBrowser(benchLongGame)],
  ['memory', inBrowser(benchMemory)],
  ['replay', benchReplay],
  ['coach', benchCoach],
]);

const [name, ...args] = process.argv.slice(2);
if (name !== undefined && !PARTS.has(name)) {
  console.error(`expected one of ${[...PARTS.keys()].join(', ')}, found ${name}`);
  process.exit(2);
}
for (const [title, part] of PARTS) {
  if (name !== undefined && name !== title) continue;
  console.log(`\n## ${title}`);
  await part(args);
}
