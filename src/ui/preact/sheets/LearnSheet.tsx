import { Check, ChevronRight, Target } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { homeText } from '../../../app/coach/hintWords.ts';
import { traitsOf } from '../../../app/gameTraits.ts';
import { courseOf, homeOf, isDone, lessonOf, runOf } from '../../../app/lessons/learn.ts';
import type { Lesson } from '../../../app/lessons/lesson.ts';
import { nextLesson, nextStep, type Step, takeStep } from '../../../app/lessons/path.ts';
import { titleOf } from '../../../app/lessons/stepWords.ts';
import { Practice } from '../../../app/practice/practice.ts';
import { missedPuzzles } from '../../../app/practice/puzzles.ts';
import { habitReportOf, tallyHabits } from '../../../app/replay/habitReport.ts';
import { BARS, type HabitStanding } from '../../../coach/2048/habits/report.ts';
import { sentences } from '../../../text/firstWords.ts';
import type { Values } from '../../../text/messages.ts';
import { formatShare } from '../../../text/numbers.ts';
import { say } from '../../../text/words.ts';
import { TextButton } from '../buttons.tsx';
import { usePage } from '../context.tsx';
import { Icon } from '../Icon.tsx';
import { useToday } from '../useToday.ts';
import '../../styles/panel.css';
import '../../styles/learn.css';

/** Cut and not rounded, so that a habit which is lacking never reads as its mark. */
function sharesOf({ name, kept, chances }: HabitStanding): Values {
  return { share: formatShare(Math.floor((100 * kept) / chances) / 100), mark: formatShare(BARS[name].mark) };
}

function statusOf(habit: HabitStanding): string {
  if (habit.status === 'lacking') return say('learn.share', sharesOf(habit));
  return say(habit.status === 'kept' ? 'learn.kept' : 'learn.unknown');
}

function aboutStep({ kind, lesson }: Step, hasHabits: boolean): string {
  if (lesson) return say(lesson.about);
  if (kind === 'alone') return say('path.aboutAlone');
  if (!hasHabits) return say('path.aboutGoals');
  return say('coached.watching');
}

export function LearnSheet(): VNode {
  const page = usePage();
  const { navigation, shownGame, results } = page;
  const course = courseOf(shownGame.view.value.header.game);
  useEffect(() => {
    // Without the coach the lessons are still there.
    if (course.hasHabits && results.isLoaded) tallyHabits(page).catch(console.warn);
  }, [page, course, results.isLoaded]);
  const habits = course.hasHabits ? habitReportOf(page)?.habits : undefined;
  const habitOf = ({ id }: Lesson): HabitStanding | undefined => habits?.find(({ name }) => name === id);
  const step = nextStep(page, course.game);
  const next = nextLesson(page, step);
  const weakness = habits?.find(({ name }) => name === step.habit);
  const size = shownGame.view.value.header.size;
  const coach = (): unknown =>
    takeStep(page, step.kind === 'coached' ? step : { kind: 'coached', game: course.game, size });
  const start = (lesson: Lesson): void => navigation.open(runOf(page, course, lesson), true);
  return (
    <>
      <HowToPlay game={course.game} />
      <header class="next-lesson">
        <small>{say('learn.next')}</small>
        <h3>{step.lesson || !step.habit ? titleOf(step) : say(lessonOf(step.habit).title)}</h3>
        <p>
          {sentences(
            aboutStep(step, course.hasHabits),
            weakness?.status === 'lacking' && say('learn.lately', sharesOf(weakness)),
          )}
        </p>
        {course.hasHabits && <p class="aside">{homeText(homeOf(page))}</p>}
        {step.lesson && <TextButton isPrimary label={say('learn.start')} onClick={() => start(next)} />}
        {step.kind === 'alone' && (
          <TextButton isPrimary label={say('play.alone')} onClick={() => takeStep(page, step)} />
        )}
        <TextButton isPrimary={step.kind === 'coached'} label={say('play.withCoach')} onClick={coach} />
      </header>
      <ul class="lessons">
        {course.lessons.map((lesson) => {
          const habit = habitOf(lesson);
          return (
            <li key={lesson.id}>
              <button
                type="button"
                aria-current={lesson.id === (step.habit ?? next.id)}
                onClick={() => start(lesson)}
              >
                <span>
                  {say(lesson.title)}{' '}
                  {isDone(page, course, lesson) && (
                    <span role="img" aria-label={say('learn.done')}>
                      <Icon icon={Check} />
                    </span>
                  )}
                </span>
                {habit ? (
                  <small>{statusOf(habit)}</small>
                ) : (
                  <span class="points-along">
                    <Icon icon={ChevronRight} />
                  </span>
                )}
                {habit && (
                  <i
                    style={{
                      '--kept': habit.status === 'unknown' ? 0 : habit.kept / habit.chances,
                      '--mark': BARS[habit.name].mark,
                    }}
                  />
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {!step.lesson && (
        <p class="other-lesson">
          {say(next.title)} <TextButton label={say('learn.start')} onClick={() => start(next)} />
        </p>
      )}
      <Missed />
    </>
  );
}

/** Poses the missed positions that are due, or else those that wait for tomorrow. */
function Missed(): VNode | null {
  const page = usePage();
  const today = useToday();
  const missed = missedPuzzles(page.progress);
  if (missed.length === 0) return null;
  const due = missed.filter((puzzle) => puzzle.due <= today);
  const practise = (): void => page.navigation.open(new Practice(due.length > 0 ? due : missed, page));
  return (
    <div>
      <button type="button" class="link-card" onClick={practise}>
        <Icon icon={Target} />
        <span>
          <strong>{say('sheet.practice')}</strong> <small>{say('learn.missed', { count: due.length })}</small>
        </span>
      </button>
    </div>
  );
}

const KEYS = [
  ['help.move', 'help.moveKeys'],
  ['play.undo', 'help.undoKeys'],
  ['play.redo', 'help.redoKeys'],
  ['play.hint', 'help.hintKeys'],
] as const;

function HowToPlay({ game }: { game: string }): VNode {
  const byHand = matchMedia('(any-pointer: coarse)').matches ? 'help.byTouch' : 'help.byMouse';
  return (
    <details class="how-to-play">
      <summary>{say('sheet.help')}</summary>
      <p>{say(traitsOf({ game }).words.rules)}</p>
      <p>{say(byHand)}</p>
      <dl class="keys keyboard-help">
        {KEYS.map(([action, keys]) => (
          <div key={action}>
            <dt>{say(action)}</dt>
            <dd>{say(keys)}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">{say('play.aboutAssisted')}</p>
    </details>
  );
}
