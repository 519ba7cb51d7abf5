import { ranksOf } from '../../src/coach/2048/board/rankBoard.ts';
import type { Coach2048 } from '../../src/coach/2048/coach.ts';
import { stepsFromHome } from '../../src/coach/2048/corner/home.ts';
import { bearingsOf } from '../../src/coach/2048/corner/homeFinder.ts';
import { Session } from '../../src/engine/session.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { figure, mean, timed } from './coachFigures.ts';

const LAST_TILE = 4096;
const GUARDED_TILE = 128;

/** Follows the app's hints on 4×4, with the home taken from the game, as far as 4096. */
export function benchCornerMethod(coach: Coach2048, games: number): void {
  const highestTiles: number[] = [];
  const atHome: boolean[] = [];
  const times: number[] = [];
  let homeChanges = 0;
  for (let game = 1; game <= games; game++) {
    const session = new Session(rules2048, { size: 4, seed: `bench-${game}` });
    session.start();
    const highest = (): number => Math.max(...session.grid.flat());
    let { home } = bearingsOf(session);
    while (session.canMove && highest() < LAST_TILE) {
      const before = home;
      const [[hint], ms] = timed(() => {
        home = bearingsOf(session).home;
        return coach.rank(session.grid, { method: 'corner', home });
      });
      times.push(ms);
      if (home !== before) homeChanges++;
      if (highest() >= GUARDED_TILE) atHome.push(stepsFromHome(ranksOf(session.grid), home) === 0);
      if (hint) session.play({ direction: hint.direction, count: 1 });
    }
    highestTiles.push(highest());
  }
  const reaching = (tile: number): number => highestTiles.filter((highest) => highest >= tile).length;
  const slow = times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)] as number;
  console.log(
    `corner method: of ${games} games, ${reaching(2048)} reach 2048 and ${reaching(LAST_TILE)} reach ${LAST_TILE};`,
    `highest tile at home in ${figure(100 * mean(atHome.map(Number)), 1)}% of positions;`,
    `${homeChanges} changes of home; ${figure(mean(times), 1)} ms a hint, 99% within ${figure(slow, 1)} ms`,
  );
}
