import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { Game, parseLog, replay } from '../../src/index.ts';
import { testPath, testText } from '../support/files.ts';
import { tileslide } from '../support/terminal.ts';

const folder = mkdtempSync(join(tmpdir(), 'tileslide-'));
afterAll(() => rmSync(folder, { recursive: true }));

const savedIn = (file) => parseLog(readFileSync(file, 'utf8'));
const commandsIn = (file) =>
  savedIn(file)
    .turns.map(({ command }) => command)
    .join(' ');

it('plays a word a line until quit, as the library does with that seed', async () => {
  const file = join(folder, 'words.jsonl');
  const words = ' LEFT \r\n\nu p\nsideways\ndown\nundo\nquit\nright\n';
  const { code, err } = await tileslide(['play', '--seed', '007', '--save', file], words);
  const game = new Game(undefined, { seed: '007' });
  game.start();
  game.moveLeft();
  game.moveUp();
  expect(code).toBe(0);
  expect(err).toMatch(/^Unknown word "sideways".*quit\.\n$/);
  expect(savedIn(file)).toEqual(game.getRecord());
});

it.each([
  ['2048-lost', 'You lose!'],
  ['fifteen-3x3-short', 'You win!'],
])('plays %s to its end', async (name, ending) => {
  const { header, turns } = parseLog(testText(`logs/${name}.jsonl`));
  const words = turns.slice(1).map(({ command, count = 1 }) => `${command}\n`.repeat(count));
  const { out } = await tileslide(
    ['play', header.game, `--size=${header.size}`, '--seed', header.seed],
    words.join(''),
  );
  expect(out.split('\n').at(-2)).toContain(ending);
});

it('overwrites a file only when asked', async () => {
  const file = join(folder, 'taken.jsonl');
  writeFileSync(file, 'mine');
  expect(await tileslide(['play', '--save', file])).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('already exists'),
  });
  expect(readFileSync(file, 'utf8')).toBe('mine');
  await tileslide(['play', '--save', file, '--force']);
  expect(replay(savedIn(file)).getStatus()).toBe('playing');
});

it.each([
  ['q', 'q'],
  ['Ctrl-C', '\x03'],
  ['the end of input', ''],
])('plays by keys on a terminal, then saves and restores it at %s', async (name, last) => {
  const file = join(folder, `${name}.jsonl`);
  const keys = `\x1b[CSauUk\x1a?${last}`;
  const { code, out, rawModes } = await tileslide(['play', 'fifteen', '--seed', 'k', '--save', file], keys, {
    isTTY: true,
  });
  expect([code, commandsIn(file), rawModes]).toEqual([0, 'start right down left', [true, false]]);
  expect(out.slice(out.lastIndexOf('\x1b[H'))).toContain('\x1b[?25h\x1b[?1049l');
});

// Windows ends a program at once when another sends it a signal.
it.skipIf(process.platform === 'win32')('saves the game when a signal ends the program', async () => {
  const file = join(folder, 'signal.jsonl');
  const args = ['--import', 'tsx', testPath('../src/cli/main.ts'), 'play', '--seed', '007', '--save', file];
  const child = spawn(process.execPath, args);
  child.stdout.on('data', (text) => String(text).includes('Moves: 1') && child.kill('SIGHUP'));
  child.stdin.write('left\n');
  const [code] = await once(child, 'exit');
  expect([code, commandsIn(file)]).toEqual([129, 'start left']);
});
