import type { ReadonlyGrid } from '../board/grid.ts';
import type { Move } from '../engine/events.ts';
import type { Chances } from './2048/endgame/chances.ts';
import type { Adviser, Hint } from './adviser.ts';
import type { Approach, Level } from './approach.ts';
import { byLoss, type MoveReview } from './review.ts';

export interface Question extends Approach {
  readonly level?: Level;
  /** Spares the work on the rest: the hint alone, or the verdict on one move. */
  readonly only?: 'hint' | Move;
}

/** An evaluation as plain data, which a worker can send. */
export interface Answer {
  readonly hint: Hint | null;
  /** On every legal move of one tile: the hint first, then the least loss. */
  readonly verdicts: readonly MoveReview[];
  /** In a full answer, where the hint comes from an endgame that was worked out exactly. The verdicts follow them. */
  readonly chances?: Chances;
}

export function answer(adviser: Adviser, grid: ReadonlyGrid, { level, only }: Question): Answer {
  const evaluation = adviser.evaluate(grid, level);
  if (only === 'hint') return { hint: evaluation.hint(), verdicts: [] };
  if (only) return { hint: null, verdicts: [evaluation.verdict(only)] };
  const [first, ...others] = evaluation
    .directions()
    .map((direction) => evaluation.verdict({ direction, count: 1 }));
  const chances = evaluation.chances?.();
  return {
    ...(chances && { chances }),
    hint: evaluation.hint(),
    verdicts: first ? [first, ...others.sort(byLoss)] : [],
  };
}
