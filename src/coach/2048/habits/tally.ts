import type { Grid } from '../../../board/grid.ts';
import { mismatch } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import type { Level } from '../../levels.ts';
import { playedMoves } from '../../playedMoves.ts';
import { HOMES, type Home, homeOfBoard } from '../corner/home.ts';
import { searchCorner } from '../corner/search.ts';
import { keeping, legalSlides, MOST_URGENT_FIRST, meritOf, type Slide } from './habits.ts';
import { HABITS, type Habit } from './names.ts';
import type { HabitCount, HabitTally } from './report.ts';

const SIZE = 4;
/** Until such a tile is on the board, any move will do. */
const FIRST_COUNTED_TILE = 32;
/** The habits are the way to this tile. Beyond it, good play breaks them. */
const GOAL = 2048;
/** In finding the home, the side counts for more: a player may keep one without any corner. */
const SIDE_WEIGHT = 5;
/** Good players order these three in different ways, so giving one up for another breaks neither. */
const EQUALS: readonly Habit[] = ['corner', 'trap', 'chain'];
const EXCUSING_LEVELS: readonly Level[] = ['quick', 'standard'];

interface Choice {
  readonly grid: Grid;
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
      if (outcome === null || (outcome === 'broken' && isLiked(choice, home))) continue;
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
  for (const { before, direction } of playedMoves(session)) {
    const highest = Math.max(...before.flat());
    if (highest >= GOAL) break;
    if (highest < FIRST_COUNTED_TILE) continue;
    const slides = legalSlides(before);
    choices.push({
      grid: before,
      slides,
      played: slides.find((slide) => slide.direction === direction) as Slide,
    });
  }
  return choices;
}

/** By choices and not by positions, since one forced move can leave a careful player's corner empty for good. */
function misfitOf(choices: readonly Choice[], home: Home): number {
  function shareBroken(habit: Habit): number {
    const outcomes = choices.flatMap((choice) => outcomeOf(habit, choice, home) ?? []);
    // A home that never gave a chance comes out at a half, so it does not pass for a perfect fit.
    return (outcomes.filter((outcome) => outcome === 'broken').length + 1) / (outcomes.length + 2);
  }
  return SIDE_WEIGHT * shareBroken('side') + shareBroken('corner');
}

/** None where the position is no chance: where the other habits leave no choice about this one. */
function outcomeOf(habit: Habit, choice: Choice, home: Home): 'kept' | 'broken' | null {
  const open = openSlides(habit, choice, home);
  const best = keeping(habit, open, home);
  if (best.length === open.length || !open.includes(choice.played)) return null;
  if (best.includes(choice.played)) return 'kept';
  return !EQUALS.includes(habit) || noWorse(EQUALS, best, choice.played, home).length > 0 ? 'broken' : null;
}

/** Danger excuses giving up another habit, but `crowd` is learnt last and never asks for that. */
function openSlides(habit: Habit, { played, slides }: Choice, home: Home): readonly Slide[] {
  if (habit === 'crowd') return noWorse(['side', ...EQUALS], slides, played, home);
  const urgent = MOST_URGENT_FIRST.slice(0, MOST_URGENT_FIRST.indexOf(habit));
  return urgent.reduce((left, each) => keeping(each, left, home), slides);
}

function noWorse(habits: readonly Habit[], slides: readonly Slide[], played: Slide, home: Home): Slide[] {
  return slides.filter((slide) =>
    habits.every((habit) => meritOf(habit, slide, home) >= meritOf(habit, played, home)),
  );
}

/** A hint that is given no home plays for the one that fits the board, so that counts too. */
function isLiked({ grid, played }: Choice, home: Home): boolean {
  const likes = (own: Home, level: Level): boolean =>
    searchCorner([...played.before], own, level)[0]?.direction === played.direction;
  const homes = [...new Set([home, homeOfBoard(grid)])];
  return EXCUSING_LEVELS.some((level) => homes.some((own) => likes(own, level)));
}
