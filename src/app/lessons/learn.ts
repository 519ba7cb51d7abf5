import type { Home } from '../../coach/2048/corner/home.ts';
import type { Habit } from '../../coach/2048/habits/report.ts';
import { unknownGame } from '../../games/catalogue.ts';
import { approachTo, type Coached, ownHome } from '../coach/approach.ts';
import type { Navigation } from '../navigation.ts';
import type { Play } from '../play/play.ts';
import type { Saving } from '../saving/saving.ts';
import { LESSONS_2048 } from './2048/lessons.ts';
import { LESSONS_FIFTEEN } from './fifteen/lessons.ts';
import type { Lesson } from './lesson.ts';
import { LessonRun } from './lessonRun.ts';

export interface Learner extends Saving, Coached {
  readonly play: Play;
  readonly navigation: Navigation;
}

export interface Course {
  readonly game: string;
  readonly lessons: readonly Lesson[];
  /** Whether its lessons are the habits of the report, one each. */
  readonly hasHabits: boolean;
}

const HABITS_COURSE: Course = { game: '2048', lessons: LESSONS_2048, hasHabits: true };
const COURSES: readonly Course[] = [
  HABITS_COURSE,
  { game: 'fifteen', lessons: LESSONS_FIFTEEN, hasHabits: false },
];

export function courseOf(game: string): Course {
  const course = COURSES.find((row) => row.game === game);
  if (!course) throw unknownGame(game);
  return course;
}

function keyOf({ game }: Course, { id }: Lesson): string {
  return `lesson/${game}/${id}`;
}

/** When it was last finished. */
export function doneAt({ progress }: Saving, course: Course, lesson: Lesson): number {
  return Number(Object(progress.get(keyOf(course, lesson))).at) || 0;
}

export function isDone({ progress }: Saving, course: Course, lesson: Lesson): boolean {
  return !!progress.get(keyOf(course, lesson));
}

/** That of the game in progress, once that has any say. A board that was set up says nothing of the player. */
export function homeOf(parts: Learner): Home {
  const { session } = parts.play.game.peek();
  return (!session.header.board && approachTo(parts, session).home) || ownHome(parts.results);
}

export function runOf(parts: Learner, course: Course, lesson: Lesson, home: Home = homeOf(parts)): LessonRun {
  const key = keyOf(course, lesson);
  const note = (won: string): void => parts.progress.set(won, { at: Date.now() });
  return new LessonRun(lesson, home, {
    isWon: (level) => !isDone(parts, course, lesson) && !!parts.progress.get(`${key}/${level}`),
    onWon: (level) => note(`${key}/${level}`),
    onAllWon: () => note(key),
  });
}

export function lessonOf(habit: Habit): Lesson {
  return HABITS_COURSE.lessons.find(({ id }) => id === habit) as Lesson;
}

/** Goes straight to a habit's lesson. Back leads to whatever named it. */
export function learnHabit(parts: Learner, habit: Habit, home?: Home): void {
  parts.navigation.push(runOf(parts, HABITS_COURSE, lessonOf(habit), home));
}
