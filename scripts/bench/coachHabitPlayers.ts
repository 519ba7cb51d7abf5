import { countEmptyRanks } from '../../src/coach/2048/board/rankBoard.ts';
import type { Home } from '../../src/coach/2048/corner/home.ts';
import { keeping, legalSlides, MOST_URGENT_FIRST, type Slide } from '../../src/coach/2048/habits/habits.ts';
import type { Habit } from '../../src/coach/2048/habits/names.ts';
import type { Random } from '../train/random.ts';
import type { Player } from './coachPlayers.ts';

/** Keeps the given habits. Where they leave a choice it takes the most room, and then any move. */
export function habitPlayer(habits: readonly Habit[], home: Home, random: Random): Player {
  const own = MOST_URGENT_FIRST.filter((habit) => habits.includes(habit));
  return (grid) => {
    const open = own.reduce((slides, habit) => keeping(habit, slides, home), legalSlides(grid));
    const roomOf = ({ after }: Slide): number => countEmptyRanks(after);
    const roomiest = open.filter((slide) => roomOf(slide) === Math.max(...open.map(roomOf)));
    return roomiest[random.below(roomiest.length)]?.direction;
  };
}
