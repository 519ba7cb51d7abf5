import { create2048Adviser } from '../../src/coach/2048/adviser.ts';
import { HOMES, type Home } from '../../src/coach/2048/corner/home.ts';
import { HABITS } from '../../src/coach/2048/habits/report.ts';
import type { Networks } from '../../src/coach/2048/search/searches.ts';
import { hasPlainCause } from '../../src/coach/2048/verdicts/judgement.ts';
import { Random } from '../train/random.ts';
import { share } from './coachFigures.ts';
import { hobbyistPlayer, type Player, play2048 } from './coachPlayers.ts';
import { studentOf } from './students.ts';

const SLIP_RATE = 1 / 50;

/** How often do players who keep a side slip, and can a beginner see why? */
export function benchSlips(networks: Networks, games: number): void {
  const adviser = create2048Adviser(networks);
  const students = [1, 2, 3, 5].map((count): [string, Player] => [
    `a student with ${count} of the habits`,
    studentOf(HABITS.slice(0, count), HOMES[count] as Home, new Random(count), SLIP_RATE),
  ]);
  for (const [name, player] of [['the hobbyist', hobbyistPlayer(new Random(1))] as const, ...students]) {
    const moves = Array.from({ length: games }, (_, game) => [
      ...adviser.review(play2048(player, `slips-${game}`)),
    ]).flat();
    const slips = moves.filter(({ isSlip }) => isSlip);
    console.log(
      `${name}: slips ${share(moves, ({ isSlip }) => !!isSlip)}; with a plain cause ${share(slips, hasPlainCause)}`,
    );
  }
}
