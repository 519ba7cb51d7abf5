import { HOMES, type Home } from '../../src/coach/2048/corner/home.ts';
import type { Habit } from '../../src/coach/2048/habits/report.ts';
import { reportOf } from '../../src/coach/2048/habits/report.ts';
import { tallyOf } from '../../src/coach/2048/habits/tally.ts';
import type { Networks } from '../../src/coach/2048/search/searches.ts';
import type { Session } from '../../src/engine/session.ts';
import { loadNetworks } from '../../src/modules/loadCoach.ts';
import { Random } from '../train/random.ts';
import { figure, mean, meanWithError, timed } from './coachFigures.ts';
import { type Player, play2048 } from './coachPlayers.ts';
import { studentOf } from './students.ts';

const GAMES_A_REPORT = 5;
/** A student stops once this many reports in a row have named nothing new. */
const QUIET_REPORTS = 2;
const FINAL_GAMES = 50;
/** While they study, every other student moves at random now and then. */
const SLIP_RATES = [0, 1 / 50];
const LEAST_WIN_RATE = 30;

/** One student for each side. Each starts with no habit, and takes up whichever a report names. */
export async function benchHabits(): Promise<void> {
  const networks = await loadNetworks();
  const tallyTimes: number[] = [];
  const wins = HOMES.filter((_, index) => index % 2 === 0).flatMap((home, index) => {
    const random = new Random(index + 1);
    const habits = study(networks, home, random, tallyTimes);
    const games = play(studentOf(habits, home, random), `final-${index}`, FINAL_GAMES);
    const won = games.filter(({ hasWon }) => hasWon).length;
    console.log(`${home.side}, ${home.end}: learnt ${habits.join(', ')}; won ${won} of ${FINAL_GAMES}`);
    return games.map(({ hasWon }) => (hasWon ? 100 : 0));
  });
  console.log(`the students win ${meanWithError(wins, 1)}% of ${wins.length} games`);
  console.log(`a tally takes ${figure(mean(tallyTimes))} ms, at most ${figure(Math.max(...tallyTimes))}`);
  if (mean(wins) < LEAST_WIN_RATE) throw new Error(`expected the students to win ${LEAST_WIN_RATE}% or more`);
}

function study(networks: Networks, home: Home, random: Random, tallyTimes: number[]): Habit[] {
  const habits: Habit[] = [];
  for (let round = 0, quiet = 0; quiet < QUIET_REPORTS; round++) {
    const games = play(
      studentOf(habits, home, random, SLIP_RATES[(HOMES.indexOf(home) % 4) / 2]),
      `${home.side}-${home.end}-${round}`,
      GAMES_A_REPORT,
    );
    const tallies = games.map((game) => timed(() => tallyOf(networks, game)));
    tallyTimes.push(...tallies.map(([, ms]) => ms));
    const { next } = reportOf(tallies.map(([tally]) => tally));
    const isNew = next !== null && !habits.includes(next);
    if (isNew) habits.push(next);
    quiet = isNew ? 0 : quiet + 1;
  }
  return habits;
}

function play(player: Player, seed: string, games: number): Session[] {
  return Array.from({ length: games }, (_, index) => play2048(player, `${seed}-${index}`));
}
