// How a board is found in a text. A label is taken off its line, and a line of words is a remark (lines.ts).
// Sizes, counts and a Fifteen's goal stand aside (boards.ts). Every other row counts: the rows spell squares,
// or the text is refused, since a row that was passed over could open another board than the one meant.
import type { Grid } from '../../board/grid.ts';
import { range } from '../../board/range.ts';
import { inputError, isInputError, mismatch } from '../../engine/inputError.ts';
import type { Session } from '../../engine/session.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import { attempt, placed } from '../checks/fault.ts';
import { playSolution } from '../readers/fifteen/solution.ts';
import { playTo } from './boardByBoard.ts';
import { type Board, boardsIn, goalAmong, isAside, isSolved } from './boards.ts';
import { isPowerOfTwo } from './cells.ts';
import { draftOf } from './draft.ts';
import { linesOf } from './lines.ts';
import { splitMoves } from './moveLines.ts';
import { sessionAt } from './position.ts';
import { type Row, rowsIn } from './rows.ts';
import { gridOf } from './square.ts';

const LARGEST_EXPONENT = 20;

/** The game in a typed text: a board, a board and moves, or board after board. A refused board's fault has its draft. */
export function readBoard(text: string): Session {
  const [moves, rest] = splitMoves(text);
  if (text.trim() === '') throw inputError('empty', 'expected a board, found empty text');
  const opening = rest.search(/\[\s*\[/);
  const json = rest.slice(opening, rest.lastIndexOf(']') + 1 || undefined);
  const isCutShort = opening >= 0 && json.split('[').length !== json.split(']').length;
  // Closing the list lets its rows be found. The last of them stays in doubt.
  const lines = linesOf(isCutShort ? `${rest.trimEnd()}?]` : rest);
  const all = rowsIn(lines);
  const found = boardsIn(all);
  const goal = goalAmong(found, all, lines);
  const rows = all.filter((row) => !goal?.rows.includes(row));
  const boards = found.filter((board) => board !== goal);
  if (rows.length === 0 && !isCutShort) {
    if (!goal && moves.some(({ letters, isInDoubt }) => letters && !isInDoubt)) return playSolution(moves);
    throw placed(lineAt(text, text.search(/\S/)), mismatch('not-a-game', 'a game or a board', text.trim()));
  }
  const grid = wholeFirstGrid(rows, boards);
  const session = attempt(() => {
    if (isCutShort) throw placed(lineAt(rest, opening), mismatch('damaged', 'a whole JSON grid', json));
    return playBoards(sessionOf(grid ?? gridOf(rows)), boards, goal);
  });
  if (isInputError(session))
    throw Object.assign(session, { draft: boards[1] ? undefined : draftOf(rows, session, grid) });
  const top = boards.at(-1)?.line ?? 0;
  // No moves can be played on a 2048, so only a plain list of them is worth a refusal.
  const meant = moves.filter(({ isList }) => isList || !session.rules.refill);
  const below = meant.filter(({ line }) => line >= top);
  // Above a board, what is not clearly moves is its title.
  if (session.length === 0)
    return playSolution(
      meant.filter(({ line, isClear }) => line >= top || isClear),
      session,
    );
  // Below the last of several boards, moves may sum up a finished game, or be that board's caption.
  if (!below[0] || !session.canMove || (below.length === 1 && moves.length > 1 && !below[0].letters[1]))
    return session;
  throw placed(
    { line: below[0].line },
    inputError('damaged', 'expected a board after these moves, found none'),
  );
}

/** The first grid, if only asides stand around the boards. Anything may stand between them, since moves must join them. */
function wholeFirstGrid(rows: readonly Row[], boards: readonly Board[]): Grid | undefined {
  const [first] = boards;
  if (!first) return undefined;
  const [start, end] = [rows.indexOf(first.rows[0] as Row), rows.indexOf(boards.at(-1)?.rows.at(-1) as Row)];
  return rows.every((row, at) => (at >= start && at <= end) || isAside(row, first)) ? first.grid : undefined;
}

function playBoards(session: Session, boards: readonly Board[], goal?: Board): Session {
  const stray = boards.find(({ grid }) => !playTo(session, grid));
  if (stray) {
    const reason = session.canMove ? '' : ', since the game is over on the board before it';
    const message = `expected boards that are one move apart, found another board to which no move leads${reason}`;
    throw placed({ line: stray.line }, inputError('several-games', message, { detail: 'no-move' }));
  }
  if (!goal) return session;
  if (!isSolved(goal.grid) || goal.grid.length !== session.header.size || !session.grid.flat().includes(1)) {
    const message = 'expected a goal with the same tiles in order and the gap last, found another goal';
    throw placed({ line: goal.line }, inputError('unsupported-variant', message, { detail: 'other-goal' }));
  }
  return session;
}

function lineAt(text: string, index: number): { line: number } {
  return { line: text.slice(0, index).split(/\r\n?|\n/).length };
}

/** Fifteen when it holds 1 to n²−1 once each, else 2048. */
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
