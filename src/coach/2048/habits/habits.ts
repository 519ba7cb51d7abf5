// What each habit asks of a move. It is judged on the board after the slide, before the new tile.
import { DIRECTIONS, type Direction, OPPOSITE } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { missedMerge } from '../board/missedMerge.ts';
import { countEmptyRanks, ranksOf, slidesOf } from '../board/rankBoard.ts';
import { type Home, snakeOf, stepsFromHome } from '../corner/home.ts';
import { Danger } from '../search/danger.ts';
import type { Habit } from './report.ts';

/** The rank of a 16. */
const LEAST_IN_CHAIN = 4;
const CROWD_DANGER = 0.3;
const CROWD_TILES_AHEAD = 2;

/** A legal move, with its boards as ranks. */
export interface Slide {
  readonly direction: Direction;
  readonly before: Uint8Array;
  readonly after: Uint8Array;
}

/** How well a move does by each habit: more is better. All but `ahead` are yes or no. */
const MERITS: Readonly<Record<Habit, (slide: Slide, home: Home) => boolean | number>> = {
  /** It is not the fourth direction, the one away from the home side. */
  side: ({ direction }, home) => direction !== OPPOSITE[home.side],
  /** A highest tile stands in the home corner. It may have just slid there. */
  corner: ({ after }, home) => stepsFromHome(after, home) === 0,
  /**
   * The empty cells after the best next slide in the three directions, leaving new tiles aside. So of two
   * moves, the better makes more merges within two slides.
   */
  ahead: (slide, home) =>
    Math.max(
      ...[slide, ...slidesFrom(slide.after, threeOf(home))].map(({ after }) => countEmptyRanks(after)),
    ),
  /** No new tile, 2 or 4, can leave all three directions blocked. */
  trap: ({ after }, home) => !canBeBlocked(after, home),
  /** The chain's tiles add up to no less than before the move. */
  chain: ({ before, after }, home) => chainOf(after, home) >= chainOf(before, home),
  /** With the best play, the chance that one of the next two new tiles ends the game is at most 30%. */
  crowd: isUncrowded,
};

/** Where habits disagree, the earlier has its way. So a crowded board may call for the fourth direction. */
export const MOST_URGENT_FIRST: readonly Habit[] = ['crowd', 'side', 'corner', 'trap', 'chain', 'ahead'];
const GRAVEST_FIRST: readonly Habit[] = ['crowd', 'corner', 'side', 'trap', 'chain', 'ahead'];

export function legalSlides(grid: ReadonlyGrid): Slide[] {
  return slidesFrom(Uint8Array.from(ranksOf(grid)), DIRECTIONS);
}

export function meritOf(habit: Habit, slide: Slide, home: Home): number {
  return Number(MERITS[habit](slide, home));
}

/** Those of the slides that do best by a habit. Where none can keep it, that is all of them. */
export function keeping(habit: Habit, slides: readonly Slide[], home: Home): Slide[] {
  const merits = slides.map((slide) => meritOf(habit, slide, home));
  return slides.filter((_, index) => merits[index] === Math.max(...merits));
}

/**
 * The gravest habit that `played` broke and `better` kept. Without a home it can only be `crowd`, or `ahead`
 * for a large merge.
 */
export function habitBroken(
  grid: ReadonlyGrid,
  played: Direction,
  better: Direction,
  home?: Home,
): Habit | null {
  const [worse, best] = slidesFrom(Uint8Array.from(ranksOf(grid)), [played, better]) as [Slide, Slide];
  const broken =
    home && GRAVEST_FIRST.find((habit) => meritOf(habit, worse, home) < meritOf(habit, best, home));
  if (broken) return broken;
  if (isUncrowded(best) && !isUncrowded(worse)) return 'crowd';
  return missedMerge(grid, played, better) ? 'ahead' : null;
}

function isUncrowded({ after }: Slide): boolean {
  return new Danger(sizeOf(after)).afterSlide(after, CROWD_TILES_AHEAD) <= CROWD_DANGER;
}

function sizeOf(board: Uint8Array): number {
  return Math.sqrt(board.length);
}

function threeOf({ side, end }: Home): Direction[] {
  return [side, end, OPPOSITE[end]];
}

function slidesFrom(before: Uint8Array, directions: readonly Direction[]): Slide[] {
  return Array.from(slidesOf(before, directions), ([direction, after]) => ({ direction, before, after }));
}

function canBeBlocked(board: Uint8Array, home: Home): boolean {
  // Only a full or an empty line is blocked both ways, so the new tile must leave whole lines empty.
  if (countEmptyRanks(board) % sizeOf(board) !== 1) return false;
  const blocks = (cell: number, rank: number): boolean =>
    slidesFrom(board.slice().fill(rank, cell, cell + 1), threeOf(home)).length === 0;
  return board.some((rank, cell) => rank === 0 && (blocks(cell, 1) || blocks(cell, 2)));
}

/** The chain runs from the home corner along the snake's first two lines, while tiles are 16 or more and never rise. */
function chainOf(board: Uint8Array, home: Home): number {
  let sum = 0;
  let previous = Infinity;
  for (const cell of snakeOf(home, sizeOf(board)).slice(0, 2 * sizeOf(board))) {
    const rank = board[cell] as number;
    if (rank < LEAST_IN_CHAIN || rank > previous) break;
    sum += 2 ** rank;
    previous = rank;
  }
  return sum;
}
