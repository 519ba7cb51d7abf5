import { mismatch } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import type { Level } from '../../levels.ts';
import { playedMoves } from '../../playedMoves.ts';
import { HOMES, type Home } from '../corner/home.ts';
import { searchCorner } from '../corner/search.ts';
import { keeping, legalSlides, meritOf, type Slide } from './habits.ts';
import { HABITS, type Habit } from './names.ts';
import type { HabitCount, HabitTally } from './report.ts';

const SIZE = 4;
/** Until such a tile is on the board, any move will do. */
const FIRST_COUNTED_TILE = 32;
/** About the way to a 4096. The bound keeps a very long game cheap. */
const MOST_COUNTED_MOVES = 2000;
/** The habits that rule moves out. `ahead` only chooses among those that they leave. */
const FIRM_HABITS = HABITS.filter((habit) => habit !== 'ahead');
const EXCUSING_LEVELS: readonly Level[] = ['quick', 'standard'];

interface Choice {
  readonly played: Slide;
  readonly slides: readonly Slide[];
}

/** Counts a 4×4 game of 2048 up to its cursor. It yields after each small step, so that it can be paused. */
export function* tallying(session: Session): Generator<void, HabitTally> {
  const { game, size } = session.header;
  if (game !== rules2048.name || size !== SIZE) {
    throw mismatch('bad-argument', 'a 4×4 game of 2048', `${size}×${size} ${game}`);
  }
  const choices = choicesOf(session);
  const misfits: number[] = [];
  for (const home of HOMES) {
    yield;
    misfits.push(misfitOf(choices, home));
  }
  const home = HOMES[misfits.indexOf(Math.min(...misfits))] as Home;
  const counts = {} as Record<Habit, HabitCount>;
  for (const habit of HABITS) counts[habit] = { chances: 0, kept: 0 };
  for (const choice of choices) {
    yield;
    const kept = HABITS.filter((habit) => keeps(habit, choice, home));
    const broken = HABITS.filter((habit) => breaks(habit, choice, home));
    const isExcused = broken.length > 0 && isLiked(choice.played, home);
    for (const habit of isExcused ? kept : [...kept, ...broken]) {
      const count = counts[habit];
      counts[habit] = { chances: count.chances + 1, kept: count.kept + Number(kept.includes(habit)) };
    }
  }
  return { home, counts };
}

/** The same, all at once. */
export function tallyOf(session: Session): HabitTally {
  const steps = tallying(session);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function choicesOf(session: Session): Choice[] {
  const choices: Choice[] = [];
  for (const { move, before, direction } of playedMoves(session)) {
    if (move > MOST_COUNTED_MOVES) break;
    if (Math.max(...before.flat()) < FIRST_COUNTED_TILE) continue;
    const slides = legalSlides(before);
    choices.push({ slides, played: slides.find((slide) => slide.direction === direction) as Slide });
  }
  return choices;
}

/** How often the player chose against a home. Between homes that tie, the highest tile's place decides. */
function misfitOf(choices: readonly Choice[], home: Home): number {
  const against = choices.filter(
    ({ played, slides }) => !keeping('corner', keeping('side', slides, home), home).includes(played),
  );
  const away = choices.filter(({ played }) => meritOf('corner', played, home) === 0);
  return against.length + away.length / (choices.length + 1);
}

/** The slides that keep the firm habits which come before this one. For `ahead`, that is all of them. */
function openTo(habit: Habit, slides: readonly Slide[], home: Home): readonly Slide[] {
  const earlier = habit === 'ahead' ? FIRM_HABITS : FIRM_HABITS.slice(0, FIRM_HABITS.indexOf(habit));
  return earlier.reduce((open, each) => keeping(each, open, home), slides);
}

function keeps(habit: Habit, { played, slides }: Choice, home: Home): boolean {
  const open = openTo(habit, slides, home);
  const best = keeping(habit, open, home);
  return best.length < open.length && best.includes(played);
}

/** Giving one habit up for another breaks neither. Only `side` gives way to none. */
function breaks(habit: Habit, { played, slides }: Choice, home: Home): boolean {
  const open = openTo(habit, slides, home);
  const best = keeping(habit, open, home);
  const costsNothing = (slide: Slide): boolean =>
    FIRM_HABITS.every((other) => meritOf(other, slide, home) >= meritOf(other, played, home));
  return open.includes(played) && !best.includes(played) && (habit === 'side' || best.some(costsNothing));
}

function isLiked({ before, direction }: Slide, home: Home): boolean {
  return EXCUSING_LEVELS.some((level) => searchCorner([...before], home, level)[0]?.direction === direction);
}
