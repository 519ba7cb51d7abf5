import type { Grid } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { inputError, isInputError, mismatch } from '../../engine/inputError.ts';
import { quote } from '../../engine/quote.ts';
import type { Session } from '../../engine/session.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { placed } from '../checks/fault.ts';
import { isPowerOfTwo } from './cells.ts';
import { sessionAt } from './position.ts';
import { findRows } from './rows.ts';
import { gridOf } from './square.ts';

/** Far more than any board with a title needs. */
const LONGEST = 20_000;
const LARGEST_EXPONENT = 20;

/** The game that plays on from a board: Fifteen when it holds 1 to n²−1 once each, else 2048. */
export function readBoard(text: string): Session {
  checkIsWhole(text);
  const [start, goal] = findRows(text);
  if (start.length === 0)
    throw placed(lineAt(text, text.search(/\S/)), mismatch('not-a-game', 'a game or a board', text.trim()));
  const grid = gridOf(start);
  const isOurGoal = (): boolean => `${gridOf(goal)}` === `${range(1, grid.length ** 2 - 1)},0`;
  if (!goal[0] || (grid.flat().includes(1) && isOurGoal())) return sessionOf(grid);
  const message = 'expected a goal with the same tiles in order and the gap last, found another goal';
  throw placed({ line: goal[0].line }, inputError('unsupported-variant', message, { detail: 'other-goal' }));
}

function checkIsWhole(text: string): void {
  if (text.length > LONGEST) {
    const found = quote(text.slice(0, 100));
    const message = `expected a game or a board, found ${found}, beyond a board's limit of 20,000 characters`;
    throw inputError('not-a-game', message, { found, limit: LONGEST });
  }
  if (text.trim() === '') throw inputError('empty', 'expected a board, found empty text');
  const start = text.search(/\[\s*\[/);
  const json = text.slice(start, text.lastIndexOf(']') + 1 || undefined);
  if (start >= 0 && json.split('[').length !== json.split(']').length) {
    throw placed(lineAt(text, start), mismatch('damaged', 'a whole JSON grid', json));
  }
}

function lineAt(text: string, index: number): { line: number } {
  return { line: text.slice(0, index).split(/\r\n?|\n/).length };
}

function sessionOf(grid: Grid): Session {
  const tiles = grid.flat().filter((value) => value !== 0);
  if (tiles.length === 0) throw inputError('no-tiles', 'expected a board with tiles, found an empty one');
  const absent = range(1, grid.length ** 2 - 1).filter((tile) => !tiles.includes(tile));
  if (absent.length === 0 && tiles.length > 1) return sessionAt(rulesFifteen, grid);
  try {
    return sessionAt(rules2048, grid);
  } catch (error) {
    if (!isInputError(error) || error.code !== 'bad-tile') throw error;
    if (absent.length <= 2) {
      const message = `${error.message}; as a Fifteen, it has ${absent.join(' and ')} missing`;
      throw inputError('missing-tile', message, { found: absent.join(', ') });
    }
    if (Math.max(...tiles) > LARGEST_EXPONENT || tiles.filter((tile) => !isPowerOfTwo(tile)).length < 2)
      throw error;
    const message = `${error.message}; if these are exponents, write the tiles themselves, such as 8 for 3`;
    throw inputError('bad-tile', message, { ...error.facts, detail: 'exponents' });
  }
}
