import { expect, it } from 'vitest';
import { range } from '../../../../src/index.ts';
import { any2048Play, forAll } from '../../../support/games.ts';
import { boardIn, refusalOf, sessionIn } from '../../../support/reading.ts';
import { SAMPLES } from '../../../support/samples.ts';

const DIGITS = `${String.fromCharCode(...range(32, 126))}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`;

function replayOf(session) {
  const records = [...session.turns()].flatMap(({ command, events }) => {
    const move = Math.max(0, ['up', 'right', 'down', 'left'].indexOf(command));
    const spawns = events.filter(({ type }) => type === 'spawn');
    return spawns.map(
      ({ at: [row, column], value }) => DIGITS[row - 1 + 4 * (column - 1) + 8 * (value - 2) + 32 * move],
    );
  });
  return `replay_${session.header.size === 3 ? '3x3' : ''}${records.join('')}\n`;
}

it.each([
  ['as text', (text) => text],
  ['in Windows-1252', (text) => Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1')],
])('reads any play %s', (_, save) =>
  forAll(any2048Play(4), async (session) => {
    expect([...(await sessionIn(save(replayOf(session)))).turns()]).toEqual([...session.turns()]);
  }),
);

it('reads a space at the end as a record', async () => {
  expect(await boardIn('replay_3x3*& \r\n')).toBe('2 2 2/0 0 0/0 0 0');
  await expect(boardIn('replay_3x3*&  ')).rejects.toThrow(/a space at the end counts as a record: record 4/);
});

it.each(['link', 'Tatham', 'JSON grid', '2048verse'])(
  'leaves a %s after the label "replay:" alone',
  async (kind) => {
    expect(await boardIn(`replay: ${SAMPLES[kind]}`)).toBe(await boardIn(SAMPLES[kind]));
  },
);

it.each([
  ['replay_5x5 !', { code: 'unsupported-variant' }],
  ['replay_ ', { code: 'damaged', record: 2 }],
  ['replay_ $€', { code: 'damaged', record: 3, found: '"€"' }],
  ['replay_ $!', { code: 'illegal-move', record: 3 }],
])('refuses %j', async (text, refusal) =>
  expect(await refusalOf(text)).toMatchObject({ ...refusal, format: 'verse' }),
);
