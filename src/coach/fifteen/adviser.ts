import { DIRECTIONS, isDirection } from '../../board/direction.ts';
import { type ReadonlyGrid, toBoard, toRows } from '../../board/grid.ts';
import type { Move } from '../../engine/events.ts';
import { mismatch } from '../../engine/inputError.ts';
import { rulesFifteen } from '../../games/fifteen/rules.ts';
import type { Adviser, Evaluation, Hint } from '../adviser.ts';
import { checkLevel } from '../approach.ts';
import { type PlayedMove, playedMoves } from '../playedMoves.ts';
import { remembering } from '../remembering.ts';
import type { MoveReview } from '../review.ts';
import { finishedParts, partsOf, solveByRows } from './byRows.ts';
import { DEEP_STEPS, reviewExactly, USUAL_STEPS } from './exactReview.ts';
import { COLUMNS_GUIDE, LINES_GUIDE, ROWS_GUIDE, reviewByGuide } from './guide.ts';
import type { ReviewMethod, RowsProgress } from './method.ts';
import { WIDEST_SEARCHED } from './shortest.ts';
import { checkedTiles, type ImprovingSolver } from './solver.ts';
import { afterMoves, leastMoves, reflect, type Tiles } from './tiles.ts';
import { leastBilled, withinShortest } from './wholeGame.ts';

const GUIDES = { shortest: LINES_GUIDE, rows: ROWS_GUIDE, columns: COLUMNS_GUIDE };

/** With no method, it hints the shortest way, and measures a game by the method that bills it least. */
export function createFifteenAdviser(solver: ImprovingSolver, chosen?: ReviewMethod): Adviser {
  const method = chosen ?? 'shortest';
  const hintsOf = (tiles: Tiles, steps: number): Hint[] => {
    const { moves, optimal } = solver.advise(tiles, steps);
    return moves.map((direction) => ({ direction, caveat: optimal ? null : 'inexact' }));
  };
  return {
    evaluate(grid, level = 'standard') {
      checkLevel(level);
      const tiles = checkedTiles(grid);
      const hint = (): Hint | null => {
        if (method === 'shortest')
          return hintsOf(tiles, level === 'deep' ? DEEP_STEPS : USUAL_STEPS)[0] ?? null;
        return leastMoves(tiles) > 0 ? GUIDES[method].hint(tiles) : null;
      };
      return evaluationOf(grid, hint, (move) => {
        const after = toRows(afterMoves(tiles, Array(move.count).fill(move.direction)), grid.length);
        const turn = {
          ...move,
          move: 1,
          before: toRows(tiles, grid.length),
          after,
          scoreBefore: 0,
          ms: undefined,
        };
        return reviewBy(solver, method, [turn]).next().value;
      });
    },

    solution(grid) {
      let tiles = checkedTiles(grid);
      if (method === 'shortest') return hintsOf(tiles, DEEP_STEPS);
      return GUIDES[method].solve(tiles).map((direction) => {
        const hint = GUIDES[method].hint(tiles);
        tiles = afterMoves(tiles, [direction]);
        return hint;
      });
    },

    review: (session) => reviewBy(solver, chosen ?? 'rows', [...playedMoves(session)]),

    *revise(session, verdicts, from) {
      const turns = [...playedMoves(session)];
      const start = turns[from]?.before.flat();
      if (!start) return verdicts;
      const moves = chosen
        ? verdicts
        : yield* leastBilled(verdicts, (other) => reviewBy(solver, other, turns), start, from);
      return [...moves.slice(0, from), ...withinShortest(solver, moves.slice(from), start)];
    },
  };
}

function* reviewBy(
  solver: ImprovingSolver,
  method: ReviewMethod,
  turns: readonly PlayedMove[],
): Generator<MoveReview> {
  const isExact = method === 'shortest' && (turns[0]?.before.length ?? 0) <= WIDEST_SEARCHED;
  for (const verdict of isExact ? reviewExactly(solver, turns) : reviewByGuide(GUIDES[method], turns)) {
    const turn = turns[verdict.move - 1] as PlayedMove;
    const explained = withStep(method, turn.before.flat(), verdict);
    yield method === 'shortest' ? explained : { ...explained, progress: progressOf(method, turn) };
  }
}

/** The shortest way has no steps of its own, so it borrows that of the lessons where they lead the same way. */
function withStep(method: ReviewMethod, tiles: Tiles, verdict: MoveReview): MoveReview {
  if (!verdict.better) return verdict;
  const { direction, step } = GUIDES[method === 'shortest' ? 'rows' : method].hint(tiles);
  return method !== 'shortest' || direction === verdict.better ? { ...verdict, step } : verdict;
}

function progressOf(method: ReviewMethod, { before, after, ms }: PlayedMove): RowsProgress {
  const asRows = (grid: ReadonlyGrid): Tiles => (method === 'columns' ? reflect(grid.flat()) : grid.flat());
  const tiles = asRows(before);
  const finishedBefore = finishedParts(tiles);
  return {
    method,
    parts: partsOf(tiles),
    finishedBefore,
    finished: finishedParts(asRows(after)),
    coachTiles: solveByRows(tiles, (position) => finishedParts(position) > finishedBefore).length,
    ms: ms ?? null,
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
