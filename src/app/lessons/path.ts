// The one next step: a lesson, then a coached game that watches for it, then a game alone.
import { BARS, HABITS, type Habit } from '../../coach/2048/habits/report.ts';
import { USUAL_SIZE } from '../../engine/header.ts';
import { tallyOfResult } from '../coach/approach.ts';
import { isSameKind } from '../gameTraits.ts';
import { habitReportOf } from '../replay/habitReport.ts';
import { hasWon } from '../results/bests.ts';
import { statisticsOf } from '../results/statistics.ts';
import type { Result } from '../saving/result.ts';
import { type Course, courseOf, doneAt, isDone, type Learner, runOf } from './learn.ts';
import type { Lesson } from './lesson.ts';

export interface Step {
  readonly kind: 'lesson' | 'coached' | 'alone';
  readonly game: string;
  readonly size: number;
  readonly lesson?: Lesson;
  /** The one being learnt. */
  readonly habit?: Habit;
}

type Choice = Omit<Step, 'game' | 'size'> & { readonly size?: number };

const SMALLEST_SIZE = 3;

/** The games that were won or lost, the oldest first. */
function decidedGames({ results }: Learner, { game }: Course, sizes: readonly number[]): Result[] {
  return sizes
    .flatMap((size) => statisticsOf(results.all, { game, size }).games.filter(({ decided }) => decided))
    .sort((a, b) => a.at - b.at);
}

/** The lesson that was finished last, and the games since. */
function sinceLastLesson(
  parts: Learner,
  course: Course,
  games: readonly Result[],
): [Lesson | undefined, Result[]] {
  const at = (lesson: Lesson): number => doneAt(parts, course, lesson);
  const last = course.lessons
    .filter((lesson) => isDone(parts, course, lesson))
    .sort((a, b) => at(a) - at(b))
    .at(-1);
  return [last, games.filter((game) => !last || game.at >= at(last))];
}

function stepOf2048(parts: Learner, course: Course): Choice {
  const games = decidedGames(parts, course, [USUAL_SIZE]);
  const [studied, since] = sinceLastLesson(parts, course, games);
  const open = course.lessons.filter((lesson) => !isDone(parts, course, lesson));
  const last = since.at(-1);

  // Each tile that is reached opens the drills for the next. A win with help is first to be repeated alone.
  const highest = Math.max(0, ...games.map(({ peaks }) => peaks.own?.tile ?? 0));
  const drill = open.find(({ opensAt }) => opensAt && opensAt <= highest);
  if (drill) return { kind: 'lesson', lesson: drill };

  const report = habitReportOf(parts);
  // Where the games do not tell yet, a player who has had no lesson starts with the first.
  const [first] = HABITS;
  const lacking = report?.next ?? (!studied && report?.habits[0]?.status !== 'kept' ? first : undefined);
  const isStudying = studied && !studied.opensAt && !since.some(({ isAlone }) => isAlone);
  const habit = isStudying ? (studied.id as Habit) : lacking;
  const lesson = open.find(({ id }) => id === habit);
  if (lesson) return { kind: 'lesson', lesson, habit };

  const count = habit && last && tallyOfResult(last)?.counts[habit];
  const holds = !!count && count.kept >= BARS[habit].mark * count.chances;
  const isReady = last && (last.isAlone ? !habit && hasWon(last) : holds || hasWon(last));
  return { kind: isReady ? 'alone' : 'coached', habit };
}

function stepOfFifteen(parts: Learner, course: Course): Choice {
  const [studied, since] = sinceLastLesson(
    parts,
    course,
    decidedGames(parts, course, [SMALLEST_SIZE, USUAL_SIZE]),
  );
  const solve = since.at(-1);
  if (solve?.size === SMALLEST_SIZE) return { kind: 'coached' };
  if (solve && !solve.isAlone) return { kind: 'alone' };
  const later = course.lessons.slice(studied && !solve ? course.lessons.indexOf(studied) + 1 : 0);
  const lesson = later.find((each) => !isDone(parts, course, each));
  if (lesson) return { kind: 'lesson', lesson };
  return solve ? { kind: 'alone' } : { kind: 'coached', size: SMALLEST_SIZE };
}

export function nextStep(parts: Learner, game: string): Step {
  const course = courseOf(game);
  return { game, size: USUAL_SIZE, ...(course.hasHabits ? stepOf2048 : stepOfFifteen)(parts, course) };
}

/** The step's own lesson, or else the first that is left and not known already. */
export function nextLesson(parts: Learner, { game, lesson }: Step): Lesson {
  const course = courseOf(game);
  const report = course.hasHabits ? habitReportOf(parts) : null;
  const open = course.lessons.filter((each) => !isDone(parts, course, each));
  const isKept = ({ id }: Lesson): boolean =>
    !!report?.habits.some(({ name, status }) => name === id && status === 'kept');
  return (lesson ??
    open.find(({ id }) => id === report?.next) ??
    open.find((each) => !isKept(each)) ??
    open[0] ??
    course.lessons[0]) as Lesson;
}

/** A game of that kind which is under way goes on if it can serve. Any other is offered back. */
export async function takeStep(parts: Learner, step: Step): Promise<void> {
  const { play, navigation, settings } = parts;
  const course = courseOf(step.game);
  if (step.lesson) return navigation.open(runOf(parts, course, step.lesson));
  settings.set('coached', step.kind === 'coached');
  // A speed solve is played alone.
  if (step.kind === 'coached' && !course.hasHabits) settings.set('speedControls', false);
  if (!isSameKind(play.kind, step)) await play.switchTo({ game: step.game, size: step.size });
  const { status, canMove, header } = play.game.peek().session;
  if (play.daily.peek() || (status !== 'idle' && !canMove) || (step.kind === 'alone' && header.assisted))
    play.restart();
  play.start();
  navigation.showPlay();
}
