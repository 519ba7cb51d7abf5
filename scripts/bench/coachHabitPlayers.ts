import { OPPOSITE } from '../../src/board/direction.ts';
import { BLOCKED, countEmptyRanks, slideRanks } from '../../src/coach/2048/board/rankBoard.ts';
import type { Home } from '../../src/coach/2048/corner/home.ts';
import { keeping, legalSlides, MOST_URGENT_FIRST } from '../../src/coach/2048/habits/habits.ts';
import type { Habit } from '../../src/coach/2048/habits/names.ts';
import type { Random } from '../train/random.ts';
import { mean } from './coachFigures.ts';
import type { Player } from './coachPlayers.ts';

/**
 * Keeps the given habits on 4×4. Where they leave a choice it takes the most room, and then any move.
 * With `ahead`, that is the room after its next slide.
 */
export function habitPlayer(habits: readonly Habit[], home: Home, random: Random): Player {
  const own = MOST_URGENT_FIRST.filter((habit) => habits.includes(habit));
  const roomOf: typeof roomAhead = habits.includes('ahead') ? roomAhead : countEmptyRanks;
  return (grid) => {
    const open = own.reduce((slides, habit) => keeping(habit, slides, home), legalSlides(grid));
    const rooms = open.map(({ after }) => roomOf(after, home));
    const roomiest = open.filter((_, index) => rooms[index] === Math.max(...rooms));
    return roomiest[random.below(roomiest.length)]?.direction;
  };
}

/** The mean, over the cells where a new 2 may come, of the room that the best of three directions leaves. */
function roomAhead(board: Uint8Array, { side, end }: Home): number {
  const slid = new Uint8Array(board.length);
  const rooms = [...board.keys()]
    .filter((cell) => board[cell] === 0)
    .map((cell) => {
      const dealt = board.with(cell, 1);
      return Math.max(
        ...[side, end, OPPOSITE[end]].map((direction) =>
          slideRanks(dealt, 4, direction, slid) === BLOCKED ? 0 : countEmptyRanks(slid),
        ),
      );
    });
  return mean(rooms);
}
