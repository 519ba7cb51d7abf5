import { HOMES } from '../../coach/2048/corner/home.ts';
import { HABITS } from '../../coach/2048/habits/names.ts';
import { type HabitReport, type HabitTally, reportOf } from '../../coach/2048/habits/report.ts';
import type { Result } from '../../storage/result.ts';
import { askCoach } from '../coach/client.ts';
import { FIRST_KIND } from '../gameTraits.ts';
import { gameOfResult } from '../play/dailyGame.ts';
import { statisticsOf } from '../results/statistics.ts';
import type { Saving } from '../saving/saving.ts';

const GAMES_COUNTED = 5;

/** One from a backup may name any home and any habits. */
function isUsable({ home, counts }: HabitTally): boolean {
  return (
    HOMES.some(({ side, end }) => side === home.side && end === home.end) &&
    HABITS.every((habit) => habit in counts)
  );
}

/** The last few games that were played alone to their end, and are still here. Habits are counted on 4×4. */
function countedResults(saving: Saving): Result[] {
  const isCounted = ({ id, decided, findings }: Result): boolean =>
    !!decided?.isOver &&
    !decided.isAssisted &&
    (!!findings?.habits || gameOfResult(saving, id)?.score === decided.score);
  const counted: Result[] = [];
  for (const result of [...statisticsOf(saving.results.all, FIRST_KIND).games].reverse()) {
    if (counted.length < GAMES_COUNTED && isCounted(result)) counted.push(result);
  }
  return counted;
}

/** `null` while any of those games is yet to be tallied. */
export function habitReportOf(saving: Saving): HabitReport | null {
  const tallies = countedResults(saving).map(({ findings }) => findings?.habits as HabitTally | undefined);
  return tallies.every((tally) => !!tally) ? reportOf(tallies.filter(isUsable)) : null;
}

let tallying: Promise<void> = Promise.resolve();

/** Has the worker tally those that lack it. Calls take turns, so a game is tallied once. */
export function tallyHabits(saving: Saving): Promise<void> {
  const { savedGames, results } = saving;
  const tally = async (): Promise<void> => {
    for (const result of countedResults(saving)) {
      const summary = result.findings?.habits ? undefined : gameOfResult(saving, result.id);
      const session = summary && (await savedGames.read(summary.id))?.game.session;
      if (!session) continue;
      const { header, opening, line } = session.copy(session.cursor);
      const habits = await askCoach((coach) => coach.tally(header, opening, line.segments));
      results.noteFindings(summary, { habits });
    }
  };
  tallying = tallying.then(tally, tally);
  return tallying;
}
