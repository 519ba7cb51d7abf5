// The page loads this file, so it imports no search code.
import type { MoveReview } from '../review.ts';

/** The runs of wasteful moves, the costliest first. Most wrong slides cost the same two, so a run stands out. */
export function detoursOf(moves: readonly MoveReview[]): MoveReview[][] {
  const detours: MoveReview[][] = [];
  for (const [index, move] of moves.entries()) {
    if (move.loss === 0) continue;
    if (!moves[index - 1]?.loss) detours.push([]);
    detours.at(-1)?.push(move);
  }
  return detours.sort((a, b) => lossOf(b) - lossOf(a));
}

/** The detour that a turning point begins, among the moves of the whole game. */
export function detourFrom(moves: readonly MoveReview[], { move }: MoveReview): MoveReview[] {
  const end = moves.findIndex(({ loss }, index) => index >= move && loss === 0);
  return moves.slice(move - 1, end < 0 ? undefined : end);
}

export function lossOf(moves: readonly MoveReview[]): number {
  return moves.reduce((total, { loss }) => total + loss, 0);
}
