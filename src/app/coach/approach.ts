import { computed, type ReadonlySignal } from '@preact/signals-core';
import { type Home, listedHome } from '../../coach/2048/corner/home.ts';
import { bearingsOf, FIRST_HOME } from '../../coach/2048/corner/homeFinder.ts';
import { HABITS, type HabitTally, reportOf } from '../../coach/2048/habits/report.ts';
import type { Approach } from '../../coach/approach.ts';
import type { MoveReview } from '../../coach/review.ts';
import type { Session } from '../../engine/session.ts';
import type { SavedGame } from '../../storage/savedGame.ts';
import { FIRST_KIND, isSameKind, traitsOf } from '../gameTraits.ts';
import { choicesOf } from '../play/choices.ts';
import { statisticsOf } from '../results/statistics.ts';
import type { Result } from '../saving/result.ts';
import type { Results } from '../saving/results.ts';
import type { Settings } from '../settings.ts';

export interface Coached {
  readonly settings: Settings;
  readonly results: Results;
}

/** One from a backup may name any home and any habits. */
export function tallyOfResult(result: Result | undefined): HabitTally | undefined {
  const tally = result?.habits as HabitTally | undefined;
  const isUsable = listedHome(tally?.home) && HABITS.every((habit) => tally && habit in tally.counts);
  return isUsable ? tally : undefined;
}

const ownHomes = new WeakMap<Results, ReadonlySignal<Home>>();

/** The home that the player's games have shown, or the one that they were given. Each new game starts from it. */
export function ownHome(results: Results): Home {
  const find = (): Home =>
    reportOf(statisticsOf(results.all, FIRST_KIND).games.flatMap((game) => tallyOfResult(game) ?? [])).home ??
    FIRST_HOME;
  // A coached game asks at every move.
  const home = ownHomes.get(results) ?? computed(find);
  ownHomes.set(results, home);
  return home.value;
}

/** How a game is coached at its cursor: by the chosen method, and for its home. */
export function approachTo({ settings, results }: Coached, session: Session): Approach {
  const method = settings.get(traitsOf(session.header).methodSetting);
  return {
    method,
    ...(isSameKind(session.header, FIRST_KIND) && { home: bearingsOf(session, ownHome(results)).home }),
  };
}

/** For the review of a whole game. A Fifteen is measured by the way that it was solved, whatever its hints go by. */
export function approachToReview({ settings, results }: Coached, { session, notes }: SavedGame): Approach {
  if (!session.rules.refill) return {};
  return { method: settings.get('method2048'), home: ownHome(results), choices: choicesOf(notes.choices) };
}

/** How a review judged a 2048 move, so that practice and the solver ask the same judge. */
export function approachOfVerdict({ home, keepsHome }: Pick<MoveReview, 'home' | 'keepsHome'>): Approach {
  return { method: keepsHome ? 'corner' : 'strongest', home };
}
