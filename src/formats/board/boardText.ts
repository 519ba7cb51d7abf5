import type { Grid } from '../../board/grid.ts';
import { inputError, isInputError, mismatch } from '../../engine/inputError.ts';
import { messageOf, quote } from '../../engine/quote.ts';
import type { Session } from '../../engine/session.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { placed } from '../checks/fault.ts';
import { withGapFilled } from './blankGap.ts';
import { gridFromLine } from './oneLine.ts';
import { sessionAt } from './position.ts';
import { asTyped, hasPairedBrackets } from './printed.ts';
import { gridFromTable } from './table.ts';

/** Far more than any board with a title needs. */
const LONGEST = 20_000;

/** The game that plays on from a board: Fifteen when it holds 1 to n²−1 once each, else 2048. */
export function readBoard(text: string): Session {
  if (text.length > LONGEST) {
    const found = quote(text.slice(0, 100));
    const message = `expected a game or a board, found ${found}, beyond a board's limit of 20,000 characters`;
    throw inputError('not-a-game', message, { found, limit: LONGEST });
  }
  return sessionOf(gridFromJson(text) ?? gridFromText(text));
}

/** A typed board comes first, so that a title such as "[4 x 4]" above it is never taken for a printed row. */
function gridFromText(text: string): Grid {
  try {
    return gridFromTable(text);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const lines = asTyped(text);
    return gridFromLine(lines) ?? gridFromTable(withGapFilled(lines).join('\n'));
  }
}

function sessionOf(grid: Grid): Session {
  const tiles = grid.flat().filter((value) => value !== 0);
  if (tiles.length === 0) throw inputError('no-tiles', 'expected a board with tiles, found an empty one');
  const absent = Array.from({ length: grid.length ** 2 - 1 }, (_, index) => index + 1).filter(
    (tile) => !tiles.includes(tile),
  );
  if (absent.length === 0 && tiles.length > 1) return sessionAt(rulesFifteen, grid);
  try {
    return sessionAt(rules2048, grid);
  } catch (error) {
    if (absent.length === 0 || absent.length > 2 || grid.length < 3) throw error;
    throw inputError(
      'missing-tile',
      `${messageOf(error)}; as a Fifteen, it has ${absent.join(' and ')} missing`,
      { found: absent.join(', ') },
    );
  }
}

/** The grid of a text that holds a JSON list of lists. Its values are checked by the session. */
function gridFromJson(text: string): Grid | null {
  const start = text.search(/\[\s*\[/);
  if (start < 0) return null;
  const source = text.slice(start, text.lastIndexOf(']') + 1 || undefined);
  try {
    const rows: unknown[][] = JSON.parse(source.replace(/,\s*\]/g, ']'));
    return rows.map((row) => row.map((cell) => cell ?? 0)) as Grid;
  } catch {
    if (hasPairedBrackets(source)) return null;
    const line = text.slice(0, start).split(/\r\n?|\n/).length;
    throw placed({ line }, mismatch('damaged', 'a whole JSON grid', source));
  }
}
