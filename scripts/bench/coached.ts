import { parseArgs } from 'node:util';
import type { Direction } from '../../src/board/direction.ts';
import { type Coach2048, create2048Coach } from '../../src/coach/2048/coach.ts';
import { HOMES, type Home } from '../../src/coach/2048/corner/home.ts';
import { bearingsOf } from '../../src/coach/2048/corner/homeFinder.ts';
import { HABITS } from '../../src/coach/2048/habits/report.ts';
import { quote } from '../../src/engine/quote.ts';
import { Session } from '../../src/engine/session.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { loadNetworks } from '../../src/modules/loadCoach.ts';
import { Random } from '../train/random.ts';
import { figure, mean, sum } from './coachFigures.ts';
import { type Student, studentOf } from './students.ts';

const SLIP_RATE = 1 / 50;
/** With the coach: the wins in 100 games, and the stops in 100 moves. */
const TARGETS = [
  { habits: 2, leastWins: 65, mostStops: Infinity },
  { habits: 3, leastWins: 75, mostStops: 5 },
];

interface Outcome {
  readonly hasWon: boolean;
  readonly moves: number;
  readonly stops: number;
}

/** `[--games N]`. How often do students who slip now and then make 2048, alone and with their slips held? */
export async function benchCoached(args: string[]): Promise<void> {
  const { games } = parseArgs({ args, options: { games: { type: 'string', default: '100' } } }).values;
  if (!/^[1-9]\d*$/.test(games)) {
    throw new RangeError(`expected --games to be a whole number from 1, found ${quote(games)}`);
  }
  const coach = create2048Coach(await loadNetworks());
  const misses = TARGETS.flatMap(({ habits, leastWins, mostStops }) => {
    const alone = playGames(habits, Number(games));
    const coached = playGames(habits, Number(games), coach);
    console.log(
      `${habits} habits, ${games} games: wins ${figure(alone.wins)}% alone and ${figure(coached.wins)}% coached, at ${figure(coached.stops, 1)} stops in 100 moves`,
    );
    return [
      ...(coached.wins < leastWins ? [`${habits} habits to win ${leastWins}% or more`] : []),
      ...(coached.stops > mostStops ? [`${habits} habits to be stopped at most ${mostStops} in 100`] : []),
    ];
  });
  if (misses.length > 0) throw new Error(`expected ${misses.join(', and ')}`);
}

/** The students take the eight homes in turn. The coach knows each, as it does from a player's earlier games. */
function playGames(habits: number, games: number, coach?: Coach2048): { wins: number; stops: number } {
  const outcomes = Array.from({ length: games }, (_, game) => {
    const home = HOMES[game % HOMES.length] as Home;
    const student = studentOf(HABITS.slice(0, habits), home, new Random(game + 1), SLIP_RATE);
    return play(student, home, `coached-${game}`, coach);
  });
  return {
    wins: mean(outcomes.map(({ hasWon }) => (hasWon ? 100 : 0))),
    stops: (100 * sum(outcomes.map(({ stops }) => stops))) / sum(outcomes.map(({ moves }) => moves)),
  };
}

function play(student: Student, home: Home, seed: string, coach?: Coach2048): Outcome {
  const session = new Session(rules2048, { size: 4, seed });
  session.start();
  let stops = 0;
  while (session.canMove && !session.hasWon) {
    const { grid } = session;
    const verdicts = coach?.judge(grid, { method: 'corner', home: bearingsOf(session, home).home }) ?? [];
    const refused: Direction[] = [];
    let direction = student(grid) as Direction;
    while (verdicts.some(({ played, isSlip }) => isSlip && played === direction)) {
      refused.push(direction);
      direction = student(grid, refused) as Direction;
    }
    stops += refused.length;
    session.play({ direction, count: 1 });
  }
  return { hasWon: session.hasWon, moves: session.cursor, stops };
}
