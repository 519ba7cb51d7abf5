import { PassThrough, Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { run } from '../../src/cli/run.ts';
import { testPath } from '../support/files.ts';
import { grid } from '../support/grids.ts';
import { SAMPLES } from '../support/samples.ts';
import { tileslide } from '../support/terminal.ts';

const LOG = testPath('logs/2048-four-turns.jsonl');
const positionOf = async (args, input) =>
  JSON.parse((await tileslide(['replay', '--json', ...args], input)).out);

describe('replay', () => {
  it('prints the last position as JSON', async () => {
    const board = grid('8 0 0 0/0 2 0 0/0 0 0 0/2 0 0 0');
    expect(await positionOf([LOG])).toEqual({
      game: '2048',
      size: 4,
      moves: 3,
      score: 12,
      status: 'playing',
      board,
    });
  });

  it('goes to a move, and not past the last', async () => {
    expect(await positionOf([LOG, '--at', '0'])).toMatchObject({
      moves: 0,
      board: grid('2 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0'),
    });
    expect(await tileslide(['replay', LOG, '--at', '4'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('from 0 to 3, found 4'),
    });
  });

  it('prints an aligned board that opens again', async () => {
    const { out } = await tileslide(['replay', '-'], '2 0 0/0 128 0/0 0 4');
    expect(out).toBe(
      '2048  3×3  Score: 0  Moves: 0\n    2     .     .\n    .   128     .\n    .     .     4\n',
    );
    expect((await positionOf(['-'], out)).board).toEqual(grid('2 0 0/0 128 0/0 0 4'));
  });

  it.each([
    [{}, true],
    [{ COLORTERM: 'truecolor' }, true],
    [{ NO_COLOR: '1' }, false],
  ])('on a terminal with %j, colour is %s', async (env, isColoured) => {
    expect((await tileslide(['replay', LOG], '', { isTTY: true, env })).out.includes('\x1b[')).toBe(
      isColoured,
    );
  });

  it.each([
    [['missing.jsonl'], '', /missing.jsonl: no such file/],
    [[testPath('logs')], '', /a directory/],
    [['-'], SAMPLES.log.replace('"up"', '"down"'), /standard input: line 4: expected/],
    [['\x1b[2J\n.jsonl'], '', /no such file/],
    [['-'], '\x1b]0;title\x07\x9b2J', /expected a game/],
  ])('exits with 1 and one plain line for %j', async (args, input, cause) => {
    const { code, out, err } = await tileslide(['replay', ...args], input);
    expect([code, out]).toEqual([1, '']);
    expect(err).toMatch(/^tileslide: \P{Cc}*\n$/u);
    expect(err).toMatch(cause);
  });
});

it('stops reading standard input at the size limit', async () => {
  const megabyte = Buffer.alloc(1e6, ' ');
  let sent = 0;
  const stdin = new Readable({ read: () => stdin.push(sent++ < 200 ? megabyte : null) });
  const stderr = new PassThrough();
  await run(['replay', '-'], { stdin, stdout: stderr, stderr, env: {} });
  expect(String(stderr.read())).toContain('at most 128 MB');
  expect(sent).toBeLessThan(135);
});

it('reads a slidysim link in place of a file', async () => {
  expect(await positionOf([SAMPLES['slidysim link'].trim()])).toMatchObject({ moves: 17, status: 'win' });
});

describe('convert', () => {
  it.each(Object.entries(SAMPLES))('turns a %s into a log and a link of the same game', async (_, sample) => {
    for (const kind of ['log', 'link']) {
      const { out } = await tileslide(['convert', '-', '--to', kind], sample);
      expect(out[0]).toBe(kind === 'log' ? '{' : '#');
      expect(await positionOf(['-'], out)).toEqual(await positionOf(['-'], sample));
    }
  });

  it('puts a link on a base, and opens it in place of a file', async () => {
    const { out } = await tileslide([
      'convert',
      LOG,
      '--to',
      'link',
      '--base',
      'https://example.org/app/#old',
    ]);
    expect(out).toMatch(/^https:\/\/example\.org\/app\/#g1\.\w+\n$/);
    expect(await positionOf([out.trim()])).toEqual(await positionOf([LOG]));
  });
});
