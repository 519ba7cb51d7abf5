import type { VNode } from 'preact';
import { traitsOf } from '../../../app/gameTraits.ts';
import { range } from '../../../board/range.ts';
import { USUAL_SIZE } from '../../../engine/header.ts';
import { MiniBoard } from '../MiniBoard.tsx';

const USUAL_TARGET = 2048;

/** A picture that stands for a game, and gives no deal away. */
export function GoalPicture({ game }: { game: string }): VNode {
  const tiles = traitsOf({ game }).goal(USUAL_SIZE, USUAL_TARGET);
  const grid = range(0, USUAL_SIZE - 1).map((row) => tiles.slice(row * USUAL_SIZE, (row + 1) * USUAL_SIZE));
  return <MiniBoard game={game} grid={grid} />;
}
