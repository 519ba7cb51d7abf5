// Every .jsonl file in tests/logs is a test. Its header may add
// "expected": { "status", "score", "board" }, or any of the three, for the last position.
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatLog, parseLog, replay } from '../../src/index.ts';
import { testPath, testText } from '../support/files.ts';
import { gridText } from '../support/grids.ts';

const logs = readdirSync(testPath('logs')).filter((name) => name.endsWith('.jsonl'));

it.each(logs)('%s replays by the rules', (name) => {
  const text = testText(`logs/${name}`);
  const { expected = {} } = JSON.parse(text.trimStart().split('\n')[0]);
  const game = replay(parseLog(text));
  expect({
    status: game.getStatus(),
    score: game.getScore(),
    board: gridText(game.getState()),
  }).toMatchObject(expected);
  expect(replay(parseLog(formatLog(game.getRecord()))).getState()).toEqual(game.getState());
});
