import type { Coach2048 } from '../../src/coach/2048/coach.ts';
import type { Level } from '../../src/coach/approach.ts';
import { figure, meanWithError, sum, timed } from './coachFigures.ts';
import { coachPlayer, cornerPlayer, type Player, play2048 } from './coachPlayers.ts';

const REPORTED_TILES = { 3: [256, 512, 1024], 4: [2048, 8192, 16384, 32768] };

export function benchLevel(
  name: string,
  coach: Coach2048,
  level: Level,
  games: number,
  size: 3 | 4 = 4,
): void {
  benchPlayer(name, coachPlayer(coach, level), games, size);
}

export function benchCorner(games: number): void {
  benchPlayer('corner strategy', cornerPlayer, games, 4);
}

/** The time is that of whole games, so it includes the rules' own work. */
function benchPlayer(name: string, player: Player, games: number, size: 3 | 4): void {
  const results = Array.from({ length: games }, (_, index) => {
    const [session, ms] = timed(() => play2048(player, `bench-${index + 1}`, { size }));
    if (process.stderr.isTTY) process.stderr.write(`${name}: ${index + 1} of ${games} games\r`);
    return { score: session.score, moves: session.cursor, largest: Math.max(...session.grid.flat()), ms };
  });
  const msPerMove = sum(results.map(({ ms }) => ms)) / sum(results.map(({ moves }) => moves));
  const score = meanWithError(results.map((result) => result.score));
  const rates = REPORTED_TILES[size].map(
    (tile) =>
      `${tile} in ${meanWithError(
        results.map(({ largest }) => (largest >= tile ? 100 : 0)),
        1,
      )}%`,
  );
  console.log(
    `${name}: ${games} games, score ${score}, ${figure(msPerMove, 3)} ms a move; ${rates.join(', ')}`,
  );
}
