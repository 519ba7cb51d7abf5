// The measures by which the moves of one position are compared. None depends on the method that ranks them.
import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import { remembering } from '../../remembering.ts';
import type { Bitboard } from '../board/bitboard.ts';
import { type Basis, FLOORS } from '../verdicts/grades.ts';
import type { Expectimax } from './expectimax.ts';
import { bestOf, type RankedMove, valueAmong } from './rankedMove.ts';

export interface Scale {
  readonly basis: Basis;
  /** The highest value that a move has. */
  top(): number;
  /** Of a legal move. */
  value(direction: Direction): number;
}

/** The safety judge cannot tell moves apart that are closer than this. */
const LEAST_COST = 0.012;
/** Below this safety a glance often picks the wrong move as the best, so the closer look picks it. */
const TIGHT_SAFETY = 0.85;
const CLOSE_BUDGET = 3000;
/** A steady player does not see all that a close look does, so the glance keeps this much of a say. */
const GLANCE_SHARE = 1 / 3;
/** Fitted to play-outs. The network's horizon is often shorter than 100 moves, so its values run high. */
const STEEPNESS = 1.8;
/** For play at every level, for a move that this would mark down, and for one that then seems a mistake. */
export const BUDGETS_3X3 = { play: 600, suspect: 5000, grave: 150_000 };
/** A loss on 3×3 from which a deeper search may find a mistake. */
const GRAVE_LOSS = 0.08;
/** Mirror-image moves are summed in another order, and may differ in the last digits. */
const ROUNDING = 1e-9;

/** What a value gives up beside another, from 0 to 1. */
export function lossOf(basis: Basis, value: number, other: number): number {
  const gap = basis === 'score' ? 1 - value / other : other - value;
  return gap > ROUNDING ? gap : 0;
}

/** The further score, as one search has it. */
export function scoreScale(search: () => RankedMove[]): Scale {
  return {
    basis: 'score',
    top: () => bestOf(search()).value,
    value: (direction) => valueAmong(search(), direction),
  };
}

/** The chance of lasting 100 moves. A move that seems costly at a glance gets a closer look. */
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
  const seen = remembering(() => (bestOf(rough()).value < TIGHT_SAFETY ? close() : rough()));
  const top = (): number => bestOf(seen()).value;
  const isCostly = (value: number): boolean => top() - value > LEAST_COST;
  return {
    basis: 'safety',
    top,
    value(direction) {
      if (!isCostly(valueAmong(seen(), direction))) return top();
      const value = valueBeside(bestOf(seen()), close(), direction);
      return isCostly(value) ? value : top();
    },
  };
}

/** The further score on 3×3. The worse a move seems, the deeper the search that must bear it out. */
export function scale3x3(search: (budget: number) => RankedMove[]): Scale {
  const best = (): RankedMove => bestOf(search(BUDGETS_3X3.play));
  const loses = (value: number, floor: number): boolean => lossOf('score', value, best().value) > floor;
  return {
    basis: 'score',
    top: () => best().value,
    value(direction) {
      const first = valueAmong(search(BUDGETS_3X3.play), direction);
      if (!loses(first, FLOORS.score.inaccuracy)) return first;
      const closer = valueBeside(best(), search(BUDGETS_3X3.suspect), direction);
      return loses(closer, GRAVE_LOSS) ? valueBeside(best(), search(BUDGETS_3X3.grave), direction) : closer;
    },
  };
}

/** The chance of outlasting the next few tiles. `dangerAfter` is 1 for a blocked move. */
export function dangerScale(dangerAfter: (direction: Direction) => number): Scale {
  const value = (direction: Direction): number => 1 - dangerAfter(direction);
  // No move beats one that is sure to last, so the rest can wait.
  const top = (): number =>
    DIRECTIONS.some((each) => value(each) === 1) ? 1 : Math.max(...DIRECTIONS.map(value));
  return { basis: 'danger', top, value };
}

/** Carries a deeper search's value over to the scale: a move keeps the share of the best that it has there. */
function valueBeside(best: RankedMove, deeper: readonly RankedMove[], direction: Direction): number {
  const [own, ofBest] = [valueAmong(deeper, direction), valueAmong(deeper, best.direction)];
  return own < ofBest ? (best.value * own) / ofBest : best.value;
}

function toSafety({ direction, value }: RankedMove): RankedMove {
  return { direction, value: value ** STEEPNESS };
}
