import { expect, it } from 'vitest';
import { LONGEST_JSON, MOST_PARTS, scanJson } from '../../src/formats/checks/json.ts';
import { parseLog } from '../../src/index.ts';
import { refusalOf, sessionIn } from '../support/reading.ts';
import { SAMPLES } from '../support/samples.ts';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const withNote = (text, note) => text.replace('"command":"up"', `"note":${note},"command":"up"`);
const LONG_NOTE = `"${'a'.repeat(LONGEST_JSON)}"`;
const MANY_PARTS = `[${'{},'.repeat(MOST_PARTS)}0]`;
const RECORD = JSON.stringify(parseLog(SAMPLES.log));

it('counts nesting outside strings alone', () => {
  expect(() => scanJson(`[${nested(63)},${nested(63)},"\\"${'['.repeat(99)}"]`)).not.toThrow();
  expect(() => scanJson(nested(65))).toThrow(/nested at most 64 deep/);
});

it.each([
  ['nesting in a log', withNote(SAMPLES.log, nested(64)), { line: 4, limit: 64 }],
  ['a turn of many parts', withNote(SAMPLES.log, MANY_PARTS), { line: 4, limit: MOST_PARTS }],
  ['a long line', withNote(SAMPLES.log, LONG_NOTE), { line: 4, limit: LONGEST_JSON }],
  ['a long line that never ends', `{"format":${LONG_NOTE}`, { line: 1, limit: LONGEST_JSON }],
  ['a long turn in a whole record', withNote(RECORD, LONG_NOTE), { line: 1, limit: LONGEST_JSON }],
])('refuses %s', async (_, text, facts) => {
  expect(await refusalOf(text)).toMatchObject({ code: 'too-complex', format: 'log', ...facts });
});

it('opens a whole record on one line that is longer than the limit, and names a faulty turn in it', async () => {
  const long = RECORD.replaceAll('"command"', `"note":"${'a'.repeat(LONGEST_JSON / 3)}","command"`);
  expect([...(await sessionIn(long)).turns()]).toEqual([...(await sessionIn(RECORD)).turns()]);
  expect(await refusalOf(long.replace('"up"', '"north"'))).toMatchObject({ line: 1, turn: 3 });
});

it('counts the parts of a whole record turn by turn', async () => {
  const note = `[${'{},'.repeat(MOST_PARTS / 2)}0]`;
  const session = await sessionIn(RECORD.replaceAll('"command"', `"note":${note},"command"`));
  expect(session).toHaveLength(3);
});

it.each([
  ['a string', '"open'],
  ['a list', '[1'],
])('blames the line on which %s is left open, however long the log', async (_, note) => {
  const text = withNote(SAMPLES.log, note) + '\n'.repeat(LONGEST_JSON);
  expect(await refusalOf(text)).toMatchObject({ code: 'damaged', line: 4 });
});
