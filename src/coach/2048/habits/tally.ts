import { mismatch } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import type { Level } from '../../levels.ts';
import { playedMoves } from '../../playedMoves.ts';
import { HOMES, type Home } from '../corner/home.ts';
import { searchCorner } from '../corner/search.ts';
import { keeping, legalSlides, MOST_URGENT_FIRST, meritOf, type Slide } from './habits.ts';
import { HABITS, type Habit } from './names.ts';
import type { HabitCount, HabitTally } from './report.ts';

const SIZE = 4;
/** Until such a tile is on the board, any move will do. */
const FIRST_COUNTED_TILE = 32;
/** About the way to a 4096. The bound keeps a very long game cheap. */
const MOST_COUNTED_MOVES = 2000;
/** In finding the home, a swipe away from its side counts as this many moves with an empty corner. */
const SIDE_WEIGHT = 20;
/** Good players order these three in different ways, so giving one up for another breaks neither. */
const EQUALS: readonly Habit[] = ['corner', 'trap', 'chain'];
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
    for (const habit of HABITS) {
      const outcome = outcomeOf(habit, choice, home);
      if (outcome === null || (outcome === 'broken' && isLiked(choice.played, home))) continue;
      const { chances, kept } = counts[habit];
      counts[habit] = { chances: chances + 1, kept: kept + Number(outcome === 'kept') };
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

function misfitOf(choices: readonly Choice[], home: Home): number {
  const lapses = (habit: Habit): number =>
    choices.filter(({ played }) => meritOf(habit, played, home) === 0).length;
  return SIDE_WEIGHT * lapses('side') + lapses('corner');
}

/** None where the position is no chance: where the more urgent habits leave no choice about this one. */
function outcomeOf(habit: Habit, { played, slides }: Choice, home: Home): 'kept' | 'broken' | null {
  const urgent = MOST_URGENT_FIRST.slice(0, MOST_URGENT_FIRST.indexOf(habit));
  const open = urgent.reduce((left, each) => keeping(each, left, home), slides);
  const best = keeping(habit, open, home);
  if (best.length === open.length || !open.includes(played)) return null;
  if (best.includes(played)) return 'kept';
  const costsNothing = (slide: Slide): boolean =>
    EQUALS.every((other) => meritOf(other, slide, home) >= meritOf(other, played, home));
  return !EQUALS.includes(habit) || best.some(costsNothing) ? 'broken' : null;
}

function isLiked({ before, direction }: Slide, home: Home): boolean {
  return EXCUSING_LEVELS.some((level) => searchCorner([...before], home, level)[0]?.direction === direction);
}
