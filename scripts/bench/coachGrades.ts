import { DIRECTIONS, type Direction } from '../../src/board/direction.ts';
import type { Grid } from '../../src/board/grid.ts';
import { create2048Adviser } from '../../src/coach/2048/adviser.ts';
import { BOTTOM, DIRECTION, GAIN, listSlides, SLIDE_LENGTH, TOP } from '../../src/coach/2048/bitboard.ts';
import { create2048Coach } from '../../src/coach/2048/coach.ts';
import type { Network } from '../../src/coach/2048/network.ts';
import { GRADES } from '../../src/coach/review.ts';
import { summariseReview } from '../../src/coach/summary.ts';
import { GreedyGame } from '../train/greedy.ts';
import { Random } from '../train/random.ts';
import { figure, mean, meanWithError, sum, timed } from './coachFigures.ts';
import {
  bitboardOf,
  coachPlayer,
  cornerPlayer,
  onePlyPlayer,
  play2048,
  randomPlayer,
} from './coachPlayers.ts';

const REVIEWED_MOVES = 1000;
const BLUNDERS = 50;

/** Do better players get a higher accuracy, and how long does a review take? */
export function benchAccuracy(network: Network, games: number): void {
  const coach = create2048Coach(network);
  const adviser = create2048Adviser(coach);
  const players = {
    random: randomPlayer(new Random(2)),
    corner: cornerPlayer,
    'one-ply': onePlyPlayer(network),
    standard: coachPlayer(coach, 'standard'),
  };
  for (const [name, player] of Object.entries(players)) {
    const reviews = Array.from({ length: games }, (_, index) => {
      const session = play2048(player, `accuracy-${index + 1}`, { moves: REVIEWED_MOVES });
      const [summary, ms] = timed(() => summariseReview('2048', [...adviser.review(session)]));
      return { ...summary, ms, length: session.cursor };
    });
    const moves = sum(reviews.map(({ length }) => length));
    const shares = GRADES.map(
      (grade) => `${grade} ${figure((100 * sum(reviews.map(({ counts }) => counts[grade]))) / moves, 1)}%`,
    );
    const msPerThousand = (1000 * sum(reviews.map(({ ms }) => ms))) / moves;
    console.log(
      `${name} player: ${games} games, accuracy ${meanWithError(
        reviews.map(({ accuracy }) => accuracy),
        1,
      )} ` + `(${shares.join(', ')}); review takes ${figure(msPerThousand)} ms for 1,000 moves`,
    );
  }
}

/** Is a blunder really worse? Takes the first of each weak game, and plays on after both moves. */
export function benchBlunders(network: Network, playouts: number): void {
  const adviser = create2048Adviser(create2048Coach(network));
  const weakRandom = randomPlayer(new Random(3));
  const game = new GreedyGame(network, new Random(4));
  const shortfalls: number[] = [];
  for (let index = 1; shortfalls.length < BLUNDERS; index++) {
    const session = play2048(index % 2 ? weakRandom : cornerPlayer, `blunder-${index}`);
    const blunder = [...adviser.review(session)].find(({ grade }) => grade === 'blunder');
    if (!blunder?.better) continue;
    session.seek(blunder.move - 1);
    const afterPlayed = meanFurtherScore(game, session.grid, blunder.played, playouts);
    shortfalls.push(100 * (1 - afterPlayed / meanFurtherScore(game, session.grid, blunder.better, playouts)));
  }
  console.log(
    `blunders: the coach's move scored higher in ${shortfalls.filter((share) => share > 0).length} of ${BLUNDERS}, ` +
      `over ${playouts} play-outs a move; the played move scored ${meanWithError(shortfalls, 1)}% less`,
  );
}

function meanFurtherScore(game: GreedyGame, grid: Grid, direction: Direction, playouts: number): number {
  const slides = new Int32Array(4 * SLIDE_LENGTH);
  listSlides(...bitboardOf(grid), slides, 0);
  let at = 0;
  while (DIRECTIONS[slides[at + DIRECTION] as number] !== direction) at += SLIDE_LENGTH;
  const scores = Array.from({ length: playouts }, () => {
    let score = slides[at + GAIN] as number;
    game.board = [slides[at + TOP] as number, slides[at + BOTTOM] as number];
    while (game.playBest()) score += game.gain;
    return score;
  });
  return mean(scores);
}
