import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { parseLog } from '../../src/index.ts';
import { testPath } from '../support/files.ts';
import { SAMPLES } from '../support/samples.ts';

// Files a quarter of the limit. Of the heap that the docs name, a quarter and what the program itself takes.
const HEAP_MB = 73;
const NOTE = 'a'.repeat(7_900_000);
const RECORD = JSON.stringify(parseLog(SAMPLES.log));
const noted = (text, note) => text.replaceAll('"command"', `"note":${note},"command"`);

it.each([
  ['a log with letters of two bytes', () => noted(SAMPLES.log, `"я${NOTE}"`), /"moves":3/],
  ['that log in a code fence', () => `~~~\n${noted(SAMPLES.log, `"я${NOTE}"`)}~~~\n`, /"moves":3/],
  [
    'a log with lists of objects',
    () => noted(SAMPLES.log, `[${'{},'.repeat(2_600_000)}0]`),
    /line 2: .*limit/,
  ],
  [
    'a record with a huge field',
    () => RECORD.replace(/}$/, `,"note":"я${NOTE.repeat(4)}"}`),
    /line 1: .*limit/,
  ],
])('on a small heap, reads or refuses %s', { timeout: 60_000 }, (_, input, answer) => {
  const command = [testPath('../src/cli/main.ts'), 'replay', '--json', '-'];
  const node = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx'];
  const { stdout, stderr } = spawnSync(process.execPath, [...node, ...command], { input: input() });
  expect(`${stdout}${stderr}`).toMatch(answer);
});
