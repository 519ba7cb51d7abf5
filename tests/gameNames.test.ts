import { expect, it } from 'vitest';
import { SOURCES } from './support/sources.ts';

/** A game's name, its rules or its class. */
const GAME = String.raw`(?:'(?:fifteen|2048)'|(?<![\w.'])(?:rulesFifteen|rules2048)\b|\bGameOfFifteen\b)`;
const OPERAND = String.raw`(?:${GAME}|\bGame\b|rulesOf\(${GAME}\))`;
const NAMING = new RegExp(GAME);
const COMPARING = new RegExp(
  String.raw`(?:[=!]==?|\bcase|\binstanceof)\s*${OPERAND}|${OPERAND}(?:\.name)?\s*[=!]==?`,
);

const pathsWith = (pattern, isAmong) =>
  SOURCES.filter(({ path, code }) => isAmong(path) && pattern.test(code)).map(({ path }) => path);

it.each([
  'rules === rulesFifteen',
  'rules2048 !== rules',
  'rulesFifteen.name === game',
  "rules === rulesOf('2048')",
  "game === 'fifteen'",
  "case '2048':",
  'game instanceof GameOfFifteen',
  'game.constructor === Game',
])('takes %s for asking which game it is', (code) => {
  expect(code).toMatch(COMPARING);
});

it("outside a game's own folders, a table chooses the game and nothing compares it", () => {
  expect(pathsWith(COMPARING, (path) => !/\/(fifteen|2048)\//.test(path))).toEqual([]);
});

it('the engine, the scene and storage name no game', () => {
  expect(pathsWith(/fifteen|2048/i, (path) => /^(engine|scene|storage)\//.test(path))).toEqual([]);
});

it("in the app and the page, only the tables of games, outlooks, lessons and tiles name one outside a game's folder", () => {
  const isShared = (path) => /^(app|ui|input)\//.test(path) && !/\/(fifteen|2048)\//.test(path);
  expect(pathsWith(NAMING, isShared)).toEqual([
    'app/gameTraits.ts',
    'app/coached/outlooks.ts',
    'app/lessons/learn.ts',
    'app/solver/tiles.ts',
  ]);
});
