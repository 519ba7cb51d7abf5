import { type HabitReport, reportOf } from '../../coach/2048/habits/report.ts';
import type { Summary } from '../../storage/savedGame.ts';
import { approachToReview, type Coached, tallyOfResult } from '../coach/approach.ts';
import { askCoach } from '../coach/client.ts';
import { FIRST_KIND } from '../gameTraits.ts';
import { gameOfResult } from '../play/dailyGame.ts';
import { statisticsOf } from '../results/statistics.ts';
import type { Result } from '../saving/result.ts';
import type { Saving } from '../saving/saving.ts';

const GAMES_COUNTED = 5;

/** The game of a result that lacks a tally, if it is still here and tells which moves were the player's own. */
function untalliedGame(saving: Saving, result: Result): Summary | undefined {
  const game = result.habits ? undefined : gameOfResult(saving, result.id);
  return game && (!game.header.assisted || game.choices !== undefined) ? game : undefined;
}

/** The last few games that were won or lost and gave the player a choice, the oldest first. */
function countedResults(saving: Saving): Result[] {
  const counted: Result[] = [];
  for (const result of [...statisticsOf(saving.results.all, FIRST_KIND).games].reverse()) {
    if (counted.length === GAMES_COUNTED) break;
    if (result.decided && (tallyOfResult(result)?.counts.side.chances || untalliedGame(saving, result)))
      counted.unshift(result);
  }
  return counted;
}

/** `null` while any of those games is yet to be tallied. */
export function habitReportOf(saving: Saving): HabitReport | null {
  const tallies = countedResults(saving).map(tallyOfResult);
  if (!tallies.every((tally) => !!tally)) return null;
  // Older games must not send a player back to a habit that the latest one shows.
  const learnt = reportOf(tallies.slice(-1)).habits.filter(({ status }) => status === 'kept');
  const forgotten = Object.fromEntries(learnt.map(({ name }) => [name, { chances: 0, kept: 0 }]));
  const older = tallies
    .slice(0, -1)
    .map(({ home, counts }) => ({ home, counts: { ...counts, ...forgotten } }));
  return reportOf([...older, ...tallies.slice(-1)]);
}

let tallying: Promise<void> = Promise.resolve();

/** Has the worker tally those that lack it. Calls take turns, so a game is tallied once. */
export function tallyHabits(parts: Saving & Coached): Promise<void> {
  const { savedGames, results } = parts;
  const tally = async (): Promise<void> => {
    // A game that gave no choice makes room for an older one.
    for (const tried = new Set<string>(); ; ) {
      const result = countedResults(parts).find((each) => !tallyOfResult(each) && !tried.has(each.id));
      if (!result) return;
      tried.add(result.id);
      const summary = untalliedGame(parts, result) as Summary;
      const game = (await savedGames.read(summary.id))?.game;
      if (!game) continue;
      const { header, opening, line } = game.session.copy(game.session.cursor);
      const approach = approachToReview(parts, game);
      const habits = await askCoach((coach) => coach.tally(header, opening, line.segments, approach));
      results.record([summary], { habits });
    }
  };
  tallying = tallying.then(tally, tally);
  return tallying;
}
