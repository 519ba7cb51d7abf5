import { expect, it } from 'vitest';
import { any2048Play, forAll } from '../../../support/games.ts';
import { refusalOf, sessionIn } from '../../../support/reading.ts';
import { SAMPLES } from '../../../support/samples.ts';

function savedGameOf(session) {
  const pieces = session.grid.flat().map((tile) => tile && Math.log2(tile));
  const plies = [...session.turns()].flatMap(({ command, events }, seconds) => [
    ...(command === 'start' ? [] : [{ seconds, ply: command }]),
    ...events
      .filter(({ type }) => type === 'spawn')
      .map(({ at, value }) => ({
        moves: [{ first: { piece: value / 2, square: { x: at[1] - 1, y: at[0] - 1 } } }],
      })),
  ]);
  const summary = { finalBoard: { pieces, score: 1 }, type: 'org.andstatus.game2048:GameRecord:2' };
  return [summary, ...plies].map((object) => JSON.stringify(object, null, session.length % 2)).join('');
}

it('reads any play, with its times and its own score', () =>
  forAll(any2048Play(8), async (session) => {
    const { grid, score, length } = session;
    expect(await sessionIn(savedGameOf(session))).toMatchObject({
      grid,
      score,
      length,
      ms: length * 1000 || undefined,
    });
  }));

const SAVED = SAMPLES.andstatus;

it.each([
  ['version 1', SAVED.replace('Record:2', 'Record:1'), { code: 'unsupported-variant', found: '1' }],
  ['another final board', SAVED.replace('[1,0,0,0,2', '[2,0,0,0,2'), { code: 'damaged' }],
  ['a file cut short', SAVED.slice(0, -30), { code: 'damaged' }],
  [
    'a move without its tile',
    SAVED.slice(0, SAVED.lastIndexOf('{"seconds"')),
    { code: 'wrong-spawn', turn: 10 },
  ],
  ['a blocked move', SAVED.replace('"down"', '"up"'), { code: 'illegal-move', turn: 2 }],
])('refuses %s as its own', async (_, text, refusal) => {
  expect(await refusalOf(text)).toMatchObject({ ...refusal, format: 'andstatus' });
});

it('leaves a log alone that mentions its type', async () => {
  const log = SAMPLES.log.replace('"size"', '"from":"org.andstatus.game2048:GameRecord:2","size"');
  expect((await sessionIn(log)).length).toBe(3);
});
