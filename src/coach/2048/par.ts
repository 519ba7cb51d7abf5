import type { Direction } from '../../board/direction.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import { Session } from '../../engine/session.ts';
import { rules2048 } from '../../games/2048/rules.ts';
import { disorderOf, ranksOf, slidesOf } from './board/rankBoard.ts';

/** A yardstick for a 4×4 seed: the score of always making the slide that leaves the tidiest board. */
export function parOf2048(seed: string): number {
  const session = new Session(rules2048, { size: USUAL_SIZE, seed });
  session.start();
  for (let direction = tidiestMove(session); direction; direction = tidiestMove(session)) {
    session.play({ direction, count: 1 });
  }
  return session.score;
}

function tidiestMove({ grid }: Session): Direction | undefined {
  const slides = [...slidesOf(Uint8Array.from(ranksOf(grid)))];
  return slides.sort(([, a], [, b]) => disorderOf(a, grid.length) - disorderOf(b, grid.length))[0]?.[0];
}
