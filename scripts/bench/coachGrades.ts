import { DIRECTIONS, type Direction } from '../../src/board/direction.ts';
import type { Grid } from '../../src/board/grid.ts';
import { create2048Adviser } from '../../src/coach/2048/adviser.ts';
import { toBitboard } from '../../src/coach/2048/board/bitboard.ts';
import { create2048Coach } from '../../src/coach/2048/coach.ts';
import type { Networks } from '../../src/coach/2048/search/searches.ts';
import { reviewSession } from '../../src/coach/gameReview.ts';
import { playedMoves } from '../../src/coach/playedMoves.ts';
import type { MoveReview } from '../../src/coach/review.ts';
import { isMarkedDown } from '../../src/coach/review.ts';
import { Random } from '../train/random.ts';
import { figure, mean, meanWithError, share, sum, timed } from './coachFigures.ts';
import { coachPlayer, cornerPlayer, hobbyistPlayer, play2048, randomPlayer, slid } from './coachPlayers.ts';
import { SteadyPlayer } from './coachPlayOuts.ts';

const REVIEWED_MOVES = 1000;
const FEWEST_PLAY_OUTS = 32;
const MOST_PLAY_OUTS = 1024;
const HARMLESS = 0.02;
const WEIGHTY = 0.05;
const COSTLY = 0.1;
/** Above this, safety is easy to guess. */
const TIGHT = 0.9;

/** Do better players get a higher accuracy, do turning points have reasons, and how long does a review take? */
export function benchAccuracy(networks: Networks, size: number, games: number): void {
  const adviser = create2048Adviser(networks);
  const players = {
    random: randomPlayer(new Random(2)),
    corner: cornerPlayer,
    hobbyist: hobbyistPlayer(new Random(3)),
    standard: coachPlayer(create2048Coach(networks), 'standard'),
  };
  for (const [name, player] of Object.entries(players)) {
    const reviews = Array.from({ length: games }, (_, index) => {
      const session = play2048(player, `accuracy-${index + 1}`, { size, moves: REVIEWED_MOVES });
      const [review, ms] = timed(() => reviewSession(adviser, session));
      return { ...review, ms };
    });
    const moves = reviews.flatMap((review) => review.moves);
    const turningPoints = reviews.flatMap((review) => review.turningPoints);
    const accuracies = reviews.map(({ accuracy }) => accuracy);
    console.log(
      `${name} player, ${size}×${size}: ${games} games of ${figure(moves.length / games)} moves, ` +
        `accuracy ${meanWithError(accuracies, 1)}, lowest ${figure(Math.min(...accuracies), 1)}; ` +
        `marked down ${share(moves, isMarkedDown)}; ` +
        `turning points with a reason ${share(turningPoints, ({ reasons = [] }) => reasons.length > 0)}; ` +
        `review takes ${figure(sum(reviews.map(({ ms }) => ms)) / moves.length, 2)} ms a move`,
    );
  }
}

/** Are the grades of a hobbyist's 4×4 games true? A player that is not the judge plays on after each move. */
export function benchGrades(networks: Networks, games: number): void {
  const adviser = create2048Adviser(networks);
  const hobbyist = hobbyistPlayer(new Random(4));
  const steady = new SteadyPlayer(new Random(5));
  const moves = Array.from({ length: games }, (_, index) => {
    const session = play2048(hobbyist, `grades-${index + 1}`);
    const review = reviewSession(adviser, session);
    return Array.from(playedMoves(session), ({ move, before }) => {
      const verdict = review.moves[move - 1] as MoveReview;
      const safeties = playOut(steady, before, verdict);
      const own = safeties.get(verdict.played) as number;
      return {
        ...verdict,
        own,
        cost: Math.max(...safeties.values()) - own,
        isAdviceSafer: (safeties.get(verdict.better ?? verdict.played) ?? 0) > own,
        isTurningPoint: review.turningPoints.includes(verdict),
      };
    });
  }).flat();

  const marked = moves.filter(isMarkedDown);
  const slight = marked.filter(({ grade }) => grade === 'inaccuracy');
  const grave = marked.filter(({ grade }) => grade !== 'inaccuracy');
  const costly = moves.filter(({ cost }) => cost >= COSTLY);
  const turningPoints = moves.filter(({ isTurningPoint }) => isTurningPoint);
  const misses = moves
    .filter(({ own }) => own < TIGHT)
    .map(({ own, safety }) => Math.abs(own - (safety ?? 0)));
  console.log(
    [
      `grades of ${games} hobbyist's games, ${figure(moves.length)} moves:`,
      `harmless among mistakes and blunders: ${share(grave, ({ cost }) => cost < HARMLESS)}`,
      `harmless among inaccuracies: ${share(slight, ({ cost }) => cost < HARMLESS)}`,
      `moves costing 10 points or more that are marked down: ${share(costly, isMarkedDown)}`,
      `those that are slips: ${share(costly, ({ isSlip }) => !!isSlip)}`,
      `turning points that cost 5 points or more: ${share(turningPoints, ({ cost }) => cost >= WEIGHTY)}`,
      `marked moves whose advice is safer: ${share(marked, ({ isAdviceSafer }) => isAdviceSafer)}`,
      `mean miss of safety where the true one is under ${TIGHT}: ${figure(mean(misses), 3)}`,
    ].join('\n  '),
  );
}

/** The safety after each move. Play-outs are doubled for as long as the played one is marked or may be costly. */
function playOut(steady: SteadyPlayer, grid: Grid, verdict: MoveReview): Map<Direction, number> {
  const tallies = DIRECTIONS.flatMap((direction) => {
    const ranks = slid(grid, direction);
    if (!ranks) return [];
    return { direction, board: toBitboard([...ranks]), survivals: 0, games: 0 };
  });
  const own = tallies.find(({ direction }) => direction === verdict.played) as (typeof tallies)[number];
  const safetyOf = ({ survivals, games }: typeof own): number => survivals / games;
  const playUpTo = (games: number, tally: typeof own): number => {
    tally.survivals += steady.countSurvivals(tally.board, games - tally.games);
    tally.games = games;
    return safetyOf(tally);
  };
  if (playUpTo(FEWEST_PLAY_OUTS, own) === 1 && !isMarkedDown(verdict)) return new Map([[own.direction, 1]]);
  for (let games = FEWEST_PLAY_OUTS; games <= MOST_PLAY_OUTS; games *= 2) {
    const best = Math.max(...tallies.map((tally) => playUpTo(games, tally)));
    const safety = safetyOf(own);
    const error = Math.sqrt((best * (1 - best) + safety * (1 - safety)) / games);
    if (!isMarkedDown(verdict) && best - safety + error < COSTLY) break;
  }
  return new Map(tallies.map((tally) => [tally.direction, safetyOf(tally)]));
}
