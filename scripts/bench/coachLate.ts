import type { Grid } from '../../src/board/grid.ts';
import type { Coach2048 } from '../../src/coach/2048/coach.ts';
import type { Level } from '../../src/coach/approach.ts';
import { Session } from '../../src/engine/session.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { figure, meanWithError, sum, timed } from './coachFigures.ts';
import { coachPlayer, playUntil } from './coachPlayers.ts';

const GOAL = 32768;
/** A sum of tiles about 60 moves short of the goal, where the board is at its most crowded. */
const LATE_SUM = GOAL - 128;

/** How often does each level make 32768 from the same late positions? `quick` plays the way there. */
export function benchLate(coach: Coach2048, levels: readonly Level[], count: number): void {
  const positions = latePositions(coach, count);
  for (const level of levels) {
    const player = coachPlayer(coach, level);
    const results = positions.map((board, index) => {
      const session = new Session(rules2048, { size: board.length, board, seed: `late-${index + 1}` });
      session.resume();
      const [, ms] = timed(() => playUntil(session, player, (tiles) => tiles.includes(GOAL)));
      return { success: session.grid.flat().includes(GOAL) ? 100 : 0, moves: session.cursor, ms };
    });
    const msPerMove = sum(results.map(({ ms }) => ms)) / sum(results.map(({ moves }) => moves));
    const rate = meanWithError(results.map(({ success }) => success));
    console.log(
      `${level}, from ${count} late positions: ${GOAL} in ${rate}%, ${figure(msPerMove, 2)} ms a move`,
    );
  }
}

/** Each comes from the same ladder of tiles, by other draws. */
function latePositions(coach: Coach2048, count: number): Grid[] {
  const board = [
    [16384, 8192, 4096, 2048],
    [0, 0, 0, 1024],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const positions: Grid[] = [];
  for (let attempt = 1; positions.length < count; attempt++) {
    const session = new Session(rules2048, { size: board.length, board, seed: `ladder-${attempt}` });
    session.start();
    playUntil(session, coachPlayer(coach, 'quick'), (tiles) => sum(tiles) >= LATE_SUM);
    if (session.canMove) positions.push(session.grid);
  }
  return positions;
}
