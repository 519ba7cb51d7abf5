import { type Direction, OPPOSITE } from '../../board/direction.ts';
import { type Grid, toRows } from '../../board/grid.ts';
import type { Move } from '../../engine/events.ts';
import type { Adviser } from '../adviser.ts';
import { checkLevel, type Level } from '../levels.ts';
import { playedMoves } from '../playedMoves.ts';
import type { Grade, MoveReview } from '../review.ts';
import type { ImprovingSolver, Solution } from './solver.ts';
import { afterMoves } from './tiles.ts';

const TIME_LIMITS_MS: Readonly<Record<Level, number>> = { quick: 50, standard: 1000, deep: 10_000 };
/** By how many tiles of a turn went the wrong way. Each costs two moves: there and back. */
const GRADES_BY_WRONG_TILES: readonly Grade[] = ['best', 'inaccuracy', 'mistake'];

export function createFifteenAdviser(solver: ImprovingSolver): Adviser {
  /** A solution after a turn, from the one before it. */
  function solveAfter(before: Solution, { direction, count }: Move, grid: Grid): Solution {
    let followed = 0;
    while (followed < count && before.moves[followed] === direction) followed++;
    const wayBack = Array<Direction>(count - followed).fill(OPPOSITE[direction]);
    const known = [...wayBack, ...before.moves.slice(followed)];
    if (before.optimal && followed === count) return { moves: known, optimal: true };
    return solver.improve(grid, known, TIME_LIMITS_MS.standard);
  }

  return {
    hint(grid, level) {
      checkLevel(level);
      const { moves, optimal } = solver.solve(grid, { timeLimitMs: TIME_LIMITS_MS[level] });
      return moves[0] ? { direction: moves[0], caveat: optimal ? null : 'inexact' } : null;
    },

    judge(grid, turn) {
      const before = solver.solve(grid, { timeLimitMs: TIME_LIMITS_MS.standard });
      const moved = afterMoves(grid.flat(), Array<Direction>(turn.count).fill(turn.direction));
      return verdictOn(1, turn, before, solveAfter(before, turn, toRows([...moved], grid.length)));
    },

    *review(session) {
      let after: Solution | undefined;
      for (const turn of playedMoves(session)) {
        const before = after ?? solver.solve(turn.before, { timeLimitMs: TIME_LIMITS_MS.standard });
        after = solveAfter(before, turn, turn.after);
        yield verdictOn(turn.move, turn, before, after);
      }
    },
  };
}

function verdictOn(move: number, { direction, count }: Move, before: Solution, after: Solution): MoveReview {
  // An inexact solution can shrink by more than the tiles slid.
  const loss = Math.max(0, count + after.moves.length - before.moves.length);
  return {
    move,
    played: direction,
    count,
    better: loss > 0 ? (before.moves[0] as Direction) : null,
    grade: GRADES_BY_WRONG_TILES[loss / 2] ?? 'blunder',
    loss,
    standing: after.moves.length,
    caveat: before.optimal && after.optimal ? null : 'inexact',
  };
}
