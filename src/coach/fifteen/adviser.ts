import { DIRECTIONS, isDirection } from '../../board/direction.ts';
import { type ReadonlyGrid, toBoard } from '../../board/grid.ts';
import type { Move } from '../../engine/events.ts';
import { mismatch } from '../../engine/inputError.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import type { Adviser, Evaluation, Hint } from '../adviser.ts';
import { checkLevel } from '../levels.ts';
import { type PlayedMove, playedMoves } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import type { MoveReview } from '../review.ts';
import { finishedParts, partsOf, solveByRows } from './byRows.ts';
import { DEEP_STEPS, exactJudgeOf, reviewExactly, USUAL_STEPS } from './exactReview.ts';
import { LINES_GUIDE, ROWS_GUIDE } from './guide.ts';
import { judgeByGuide, reviewByGuide } from './guidedReview.ts';
import type { FifteenMethod, RowsProgress } from './method.ts';
import { hintByRows } from './rowsHint.ts';
import { WIDEST_SEARCHED } from './shortest.ts';
import { checkedTiles, type ImprovingSolver } from './solver.ts';
import { afterMoves } from './tiles.ts';

export function createFifteenAdviser(solver: ImprovingSolver, method: FifteenMethod = 'shortest'): Adviser {
  return method === 'rows' ? adviseByRows(solver) : adviseShortest(solver);
}

function adviseShortest(solver: ImprovingSolver): Adviser {
  return {
    evaluate(grid, level = 'standard') {
      checkLevel(level);
      const tiles = checkedTiles(grid);
      const hint = (): Hint | null => {
        const { moves, optimal } = solver.advise(tiles, level === 'deep' ? DEEP_STEPS : USUAL_STEPS);
        return moves[0] ? { direction: moves[0], caveat: optimal ? null : 'inexact' } : null;
      };
      return grid.length > WIDEST_SEARCHED
        ? evaluationOf(grid, hint, (move) => judgeByGuide(LINES_GUIDE, tiles, move))
        : evaluationOf(grid, hint, exactJudgeOf(solver, tiles));
    },

    solution(grid) {
      const { moves, optimal } = solver.advise(checkedTiles(grid), DEEP_STEPS);
      return moves.map((direction) => ({ direction, caveat: optimal ? null : 'inexact' }));
    },

    *review(session) {
      const turns = playedMoves(session);
      if (session.header.size <= WIDEST_SEARCHED) return yield* reviewExactly(solver, turns);
      for (const [verdict] of reviewByGuide(LINES_GUIDE, turns, session.cursor)) yield verdict;
    },
  };
}

function adviseByRows(solver: ImprovingSolver): Adviser {
  return {
    evaluate(grid, level = 'standard') {
      checkLevel(level);
      const tiles = checkedTiles(grid);
      return evaluationOf(
        grid,
        () => hintByRows(tiles),
        (move) => judgeByGuide(ROWS_GUIDE, tiles, move),
      );
    },

    solution(grid) {
      const hints: Hint[] = [];
      let tiles = checkedTiles(grid);
      for (let hint = hintByRows(tiles); hint; hint = hintByRows(tiles)) {
        hints.push(hint);
        tiles = afterMoves(tiles, [hint.direction]);
      }
      return hints;
    },

    *review(session) {
      for (const [verdict, turn] of reviewByGuide(ROWS_GUIDE, playedMoves(session), session.cursor)) {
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
    coachTiles: solveByRows(tiles, (position) => finishedParts(position) > finishedBefore).length,
    ms: ms ?? null,
    ...(solution && { shortest: { length: solution.moves.length, proved: solution.optimal } }),
  };
}

function evaluationOf(
  grid: ReadonlyGrid,
  findHint: () => Hint | null,
  judge: (move: Move) => MoveReview,
): Evaluation {
  const hint = remembering(findHint);
  const isLegal = (move: Move): boolean =>
    isDirection(move.direction) &&
    Number.isInteger(move.count) &&
    rulesFifteen.slide(toBoard(grid), move).length > 0;
  return {
    hint,
    directions() {
      const first = hint()?.direction;
      if (!first) return [];
      return [
        first,
        ...DIRECTIONS.filter((direction) => direction !== first && isLegal({ direction, count: 1 })),
      ];
    },
    verdict(move) {
      if (!isLegal(move)) throw mismatch('illegal-move', 'a move that can be made', move);
      return judge(move);
    },
  };
}
