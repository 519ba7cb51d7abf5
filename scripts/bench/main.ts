// `npm run bench` runs every part; `npm run bench -- NAME [ARGUMENTS]` runs one.

import { serveSite } from '../browser/site.ts';
import { benchBytes } from './app/bytes.ts';
import { benchCoachedSwipes } from './app/coachedSwipes.ts';
import { benchLongGame } from './app/longGame.ts';
import { benchMemory } from './app/memory.ts';
import { benchOriginal } from './app/original.ts';
import { benchCoach } from './coach.ts';
import { benchCoached } from './coached.ts';
import { benchHabits } from './coachHabits.ts';
import { benchReplay } from './replay.ts';
import { benchSlides } from './slides.ts';

type Part = (args: string[]) => unknown;

function served(bench: (url: string, args: string[]) => Promise<void>): Part {
  return async (args) => {
    const site = await serveSite();
    await bench(site.url, args).finally(site.stop);
  };
}

const PARTS = new Map<string, Part>([
  ['bytes', benchBytes],
  ['original', served(benchOriginal)],
  ['long', served(benchLongGame)],
  ['swipes', served(benchCoachedSwipes)],
  ['memory', served(benchMemory)],
  ['replay', benchReplay],
  ['slides', benchSlides],
  ['coach', benchCoach],
  ['habits', benchHabits],
  ['coached', benchCoached],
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
