import { type Direction, isDirection } from '../../board/direction.ts';
import { type ReadonlyGrid, toBoard } from '../../board/grid.ts';
import type { Move } from '../../engine/events.ts';
import { mismatch } from '../../engine/inputError.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import type { Adviser } from '../adviser.ts';
import { checkLevel } from '../levels.ts';
import { type PlayedMove, playedMoves } from '../playedMoves.ts';
import { currentPhase, finishedParts, partsOf, solveByRows } from './byRows.ts';
import { DEEP_STEPS, judgeExactly, reviewExactly, USUAL_STEPS } from './exactReview.ts';
import { LINES_GUIDE, ROWS_GUIDE } from './guide.ts';
import { judgeByGuide, reviewByGuide } from './guidedReview.ts';
import type { FifteenMethod, RowsProgress } from './method.ts';
import { WIDEST_SEARCHED } from './shortest.ts';
import { checkedTiles, type ImprovingSolver } from './solver.ts';
import type { Tiles } from './tiles.ts';

export function createFifteenAdviser(solver: ImprovingSolver, method: FifteenMethod = 'shortest'): Adviser {
  return method === 'rows' ? adviseByRows(solver) : adviseShortest(solver);
}

function adviseShortest(solver: ImprovingSolver): Adviser {
  return {
    hint(grid, level) {
      checkLevel(level);
      const { moves, optimal } = solver.advise(
        checkedTiles(grid),
        level === 'deep' ? DEEP_STEPS : USUAL_STEPS,
      );
      return moves[0] ? { direction: moves[0], caveat: optimal ? null : 'inexact' } : null;
    },

    judge(grid, move) {
      const tiles = tilesBefore(grid, move);
      return grid.length > WIDEST_SEARCHED
        ? judgeByGuide(LINES_GUIDE, 'inexact', tiles, move)
        : judgeExactly(solver, tiles, move);
    },

    *review(session) {
      const turns = playedMoves(session);
      if (session.header.size <= WIDEST_SEARCHED) return yield* reviewExactly(solver, turns);
      for (const [verdict] of reviewByGuide(LINES_GUIDE, 'inexact', turns, session.cursor)) yield verdict;
    },
  };
}

function adviseByRows(solver: ImprovingSolver): Adviser {
  return {
    hint(grid, level) {
      checkLevel(level);
      const tiles = checkedTiles(grid);
      const phase = currentPhase(tiles);
      if (!phase) return null;
      return {
        direction: phase.solve(tiles)[0] as Direction,
        caveat: null,
        aim: { tiles: [...phase.tiles] },
      };
    },

    judge: (grid, move) => judgeByGuide(ROWS_GUIDE, null, tilesBefore(grid, move), move),

    *review(session) {
      for (const [verdict, turn] of reviewByGuide(ROWS_GUIDE, null, playedMoves(session), session.cursor)) {
        yield { ...verdict, progress: progressOf(solver, turn) };
      }
    },
  };
}

function progressOf(solver: ImprovingSolver, { move, before, after, ms }: PlayedMove): RowsProgress {
  const tiles = before.flat();
  const finishedBefore = finishedParts(tiles);
  const solution = move === 1 && solver.improve(tiles, USUAL_STEPS);
  return {
    parts: partsOf(tiles),
    finishedBefore,
    finished: finishedParts(after.flat()),
    coachTiles: solveByRows(tiles, finishedBefore + 1).length,
    ms: ms ?? null,
    ...(solution && { shortest: { length: solution.moves.length, proved: solution.optimal } }),
  };
}

function tilesBefore(grid: ReadonlyGrid, move: Move): Tiles {
  const tiles = checkedTiles(grid);
  const isMove = isDirection(move.direction) && Number.isInteger(move.count);
  if (!isMove || rulesFifteen.slide(toBoard(grid), move).length === 0) {
    throw mismatch('illegal-move', 'a move that can be made', move);
  }
  return tiles;
}
