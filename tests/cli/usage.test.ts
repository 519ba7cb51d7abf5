import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { testPath } from '../support/files.ts';
import { tileslide } from '../support/terminal.ts';

it.each(['serve', 'play', 'replay', 'convert', 'solve', 'review', 'habits', 'autoplay'])(
  'has help on %s',
  async (name) => {
    expect((await tileslide(['--help'])).out).toContain(`\n  ${name} `);
    expect(await tileslide([name, '--help'])).toMatchObject({
      code: 0,
      err: '',
      out: expect.stringContaining(`Usage: tileslide ${name}`),
    });
  },
);

it.each([
  ['dance', /unknown command "dance"/],
  ['replay', /expected a FILE/],
  ['habits', /expected a FILE/],
  ['replay a b', /unexpected argument "b"/],
  ['replay - --fast', /unknown option --fast/],
  ['replay - --at', /--at needs a value/],
  ['replay - --at -1', /whole number from 0, found "-1"/],
  ['replay - --json=no', /takes no value/],
  ['convert -', /--to to be log or link/],
  ['convert - --to link --base nowhere', /--base to be an address/],
  ['play chess', /2048 or fifteen, found "chess"/],
  ['play --size 9', /from 3 to 8/],
  ['play --seed --size 3', /--seed needs a value/],
  ['--port 70000', /from 0 to 65535/],
  ['autoplay --games 0', /from 1/],
  ['autoplay --level wild', /quick or standard or deep/],
])('exits with 2 and one line for: %s', async (line, cause) => {
  const { code, out, err } = await tileslide(line.split(' '));
  expect([code, out]).toEqual([2, '']);
  expect(err).toMatch(/^tileslide: .*\n$/);
  expect(err).toMatch(cause);
});

it.each([['--seed', '-5'], ['--seed=-5'], ['--seed', 'a', '--seed', '-5', '--']])(
  'takes a dashed value: %s',
  async (...args) => {
    const { out } = await tileslide(['play', ...args]);
    expect(out).toContain('Moves: 0');
    expect(out).toBe((await tileslide(['play', '--seed=-5'])).out);
  },
);

it('gives help whatever else is wrong, unless that is a value or a file', async () => {
  expect((await tileslide(['replay', '-h', '--fast'])).out).toContain('Usage');
  expect((await tileslide(['play', '--seed', '-h'])).out).toContain('Moves: 0');
  expect((await tileslide(['replay', '--', '-h'])).err).toContain('no such file');
});

it('runs as a program, with its exit code', () => {
  const args = ['--import', 'tsx', testPath('../src/cli/main.ts'), 'replay', '-'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input: '', encoding: 'utf8' });
  expect([status, stdout, stderr]).toEqual([
    1,
    '',
    'tileslide: standard input: expected a game, found an empty file\n',
  ]);
});
