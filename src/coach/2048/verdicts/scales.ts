// The measures by which the moves of one position are compared. None depends on the move that is asked about.
import type { Direction } from '../../../board/direction.ts';
import { remembering } from '../../remembering.ts';
import { isMarkedDown } from '../../review.ts';
import type { Bitboard } from '../board/bitboard.ts';
import { BUDGETS_3X3 } from '../search/budget.ts';
import type { Expectimax } from '../search/expectimax.ts';
import { bestOf, type RankedMove, valueAmong } from '../search/rankedMove.ts';
import { gradeOf } from './grades.ts';

export interface Scale {
  /** What every move is measured against. */
  best(): RankedMove;
  /** Of a legal move; never above the best. Without `isFinal`, it may spare a long search. */
  value(direction: Direction, isFinal: boolean): number;
  /** Whether a legal move is known not to be marked down, at less cost than its value. */
  isClear?(direction: Direction): boolean;
}

/** A move that seems to cost more than this at a glance gets a closer look. */
const SUSPECT_COST = 0.012;
/** Below this safety a glance often picks the wrong move as the best, so the closer look picks it. */
const TIGHT_SAFETY = 0.85;
const CLOSE_BUDGET = 3000;
/** A steady player does not see all that a close look does, so the glance keeps this much of a say. */
const GLANCE_SHARE = 1 / 3;
/** Fitted to play-outs. The network's horizon is often shorter than 100 moves, so its values run high. */
const STEEPNESS = 1.8;
/** A loss on 3×3 from which a deeper search may find a mistake. */
const GRAVE_LOSS = 0.08;

/** The values of one search, as they are. */
export function plainScale(search: () => RankedMove[]): Scale {
  return { best: () => bestOf(search()), value: (direction) => valueAmong(search(), direction) };
}

/** The chance of lasting 100 moves. */
export function safetyScale(survival: Expectimax, board: Bitboard): Scale {
  const glance = remembering(() => survival.search(board, 0));
  const rough = remembering(() => glance().map(toSafety));
  const close = remembering(() =>
    survival
      .search(board, CLOSE_BUDGET)
      .map(({ direction, value }) =>
        toSafety({ direction, value: value + GLANCE_SHARE * (valueAmong(glance(), direction) - value) }),
      ),
  );
  const isClear = (direction: Direction): boolean =>
    bestOf(rough()).value - valueAmong(rough(), direction) <= SUSPECT_COST;
  const isTight = (): boolean =>
    bestOf(rough()).value < TIGHT_SAFETY && !rough().every(({ direction }) => isClear(direction));
  const best = remembering(() => bestOf(isTight() ? close() : rough()));
  return {
    best,
    isClear,
    value(direction) {
      if (!isClear(direction)) return valueBeside(best(), close(), direction);
      // What a glance has cleared stays clear, so that a hint need not wait for the closer look.
      return Math.max(valueAmong(isTight() ? close() : rough(), direction), best().value - SUSPECT_COST);
    },
  };
}

/** The further score on 3×3. The worse a move seems, the deeper the search that must bear it out. */
export function scale3x3(search: (budget: number) => RankedMove[]): Scale {
  const best = (): RankedMove => bestOf(search(BUDGETS_3X3.play));
  const lossOf = (value: number): number => 1 - value / best().value;
  return {
    best,
    value(direction, isFinal) {
      const first = valueAmong(search(BUDGETS_3X3.play), direction);
      if (!isMarkedDown({ grade: gradeOf('score', lossOf(first)) })) return first;
      const closer = valueBeside(best(), search(BUDGETS_3X3.suspect), direction);
      const isGrave = isFinal && lossOf(closer) > GRAVE_LOSS;
      return isGrave ? valueBeside(best(), search(BUDGETS_3X3.grave), direction) : closer;
    },
  };
}

/** Carries a deeper search's value over to the scale: a move keeps the share of the best that it has there. */
function valueBeside(best: RankedMove, deeper: readonly RankedMove[], direction: Direction): number {
  const [own, ofBest] = [valueAmong(deeper, direction), valueAmong(deeper, best.direction)];
  return own < ofBest ? (best.value * own) / ofBest : best.value;
}

function toSafety({ direction, value }: RankedMove): RankedMove {
  return { direction, value: value ** STEEPNESS };
}
