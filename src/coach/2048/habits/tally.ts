import { mismatch } from '../../../engine/inputError.ts';
import type { Session } from '../../../engine/session.ts';
import { rules2048 } from '../../../games/2048/rules.ts';
import type { Approach } from '../../approach.ts';
import type { Home } from '../corner/home.ts';
import { finderFor } from '../corner/homeFinder.ts';
import { judgedMoves } from '../judgedMoves.ts';
import type { Networks } from '../search/searches.ts';
import { keeping, legalSlides, MOST_URGENT_FIRST, meritOf, type Slide } from './habits.ts';
import type { HabitCount, HabitTally } from './report.ts';
import { HABITS, type Habit } from './report.ts';

const SIZE = 4;
/** Until such a tile is on the board, any move will do. */
const FIRST_COUNTED_TILE = 32;
/** The habits are the way to this tile. Beyond it, good play breaks them. */
const GOAL = 2048;
/** Good players order these three in different ways, so giving one up for another breaks neither. */
const EQUALS: readonly Habit[] = ['corner', 'trap', 'chain'];

interface Choice {
  readonly played: Slide;
  readonly slides: readonly Slide[];
}

/** Counts a 4×4 game of 2048 up to its cursor. It yields after each move, so that it can be paused. */
export function* tallying(
  networks: Networks,
  session: Session,
  options: Approach = {},
): Generator<void, HabitTally> {
  const { game, size } = session.header;
  if (game !== rules2048.name || size !== SIZE) {
    throw mismatch('bad-argument', 'a 4×4 game of 2048', `${size}×${size} ${game}`);
  }
  const counts = {} as Record<Habit, HabitCount>;
  for (const habit of HABITS) counts[habit] = { chances: 0, kept: 0 };
  const finder = finderFor(session, options.home);
  for (const { turn, home, judgement } of judgedMoves(networks, session, finder, options)) {
    const highest = Math.max(...turn.before.flat());
    if (highest < FIRST_COUNTED_TILE || highest >= GOAL) continue;
    const chosen = options.choices?.has(turn.move - 1) ? options.choices.get(turn.move - 1) : turn.direction;
    const slides = legalSlides(turn.before);
    const played = slides.find(({ direction }) => direction === chosen);
    if (!played) continue;
    for (const habit of HABITS) {
      const outcome = outcomeOf(habit, { played, slides }, home);
      // Where the best move breaks a habit, the position was no chance to keep it.
      if (outcome === null || (outcome === 'broken' && judgement().first === chosen)) continue;
      const { chances, kept } = counts[habit];
      counts[habit] = { chances: chances + 1, kept: kept + Number(outcome === 'kept') };
    }
    yield;
  }
  return { home: finder.home, counts };
}

/** The same, all at once. */
export function tallyOf(...given: Parameters<typeof tallying>): HabitTally {
  const steps = tallying(...given);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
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
