import type { VNode } from 'preact';
import { traitsOf } from '../../../app/gameTraits.ts';
import { range } from '../../../board/range.ts';
import { USUAL_SIZE } from '../../../engine/header.ts';
import { MiniBoard } from '../MiniBoard.tsx';

/** The highest tile that a small picture writes in full. */
const TOP_TILE = 512;

/** A picture that stands for a game, and gives no deal away. */
export function GoalPicture({ game }: { game: string }): VNode {
  const tiles = traitsOf({ game }).goal(USUAL_SIZE, TOP_TILE);
  const grid = range(0, USUAL_SIZE - 1).map((row) => tiles.slice(row * USUAL_SIZE, (row + 1) * USUAL_SIZE));
  return <MiniBoard game={game} grid={grid} />;
}
