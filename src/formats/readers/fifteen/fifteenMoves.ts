import { OPPOSITE, STEPS } from '../../../board/direction.ts';
import { type Grid, toRows } from '../../../board/grid.ts';
import { range } from '../../../board/range.ts';
import type { Move } from '../../../engine/events.ts';
import { checkSize, SIZES } from '../../../engine/header.ts';
import { inputError } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rulesFifteen } from '../../../games/fifteen/rules.ts';
import { sessionAt } from '../../board/position.ts';
import { at } from '../../checks/fault.ts';
import { playTurn } from '../../checks/playTurn.ts';
import { placeOf, type WrittenMove } from './slidysim.ts';

/** Plays a Fifteen from a board. `times` has the playing time at each tile that slid. */
export function playFifteen(
  board: Grid,
  moves: readonly WrittenMove[],
  times: readonly number[] = [],
): Session {
  const session = sessionAt(rulesFifteen, board);
  for (const [index, { direction, count, line }] of moves.entries()) {
    const ms = times[session.score + count - 1];
    at(placeOf(line, index), () => playTurn(session, { command: direction, count, ms }));
  }
  return session;
}

export function opposite<T extends Move>(move: T): T {
  return { ...move, direction: OPPOSITE[move.direction] };
}

/** The board that these moves solve: of a given size, or else the smallest on which they fit. */
export function scrambleOf(moves: readonly Move[], givenSize?: number): Grid {
  const undoing = moves.map(opposite).reverse();
  // How far the gap is above and left of its corner.
  let [rows, columns, reach] = [0, 0, 0];
  for (const { direction, count } of undoing) {
    rows += STEPS[direction][0] * count;
    columns += STEPS[direction][1] * count;
    reach = Math.max(reach, rows, columns);
    if (!(rows >= 0 && columns >= 0 && reach < (givenSize ?? Infinity))) {
      const message = 'expected a board, or moves that end on the solved one, found moves that leave it';
      throw inputError('illegal-move', message);
    }
  }
  return fromSolved(givenSize ?? Math.max(reach + 1, ...SIZES.slice(0, 1)), undoing);
}

/** The board after moves that fit on it, from the solved one. The rules would not make them: that game is over. */
export function fromSolved(size: number, moves: readonly Move[]): Grid {
  checkSize(size);
  const tiles = [...range(1, size * size - 1), 0];
  let gap = tiles.length - 1;
  for (const { direction, count } of moves) {
    const step = STEPS[direction][0] * size + STEPS[direction][1];
    for (let left = count; left > 0; left--, gap -= step) tiles[gap] = tiles[gap - step] as number;
  }
  tiles[gap] = 0;
  return toRows(tiles, size);
}
