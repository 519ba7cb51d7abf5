// The page loads this file, so it imports no search code.
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../board/direction.ts';
import { mismatch } from '../../../engine/inputError.ts';
import type { Slides } from '../board/rankBoard.ts';

/** Where a player keeps the large tiles: one side of the board, and one end of that side. */
export interface Home {
  readonly side: Direction;
  readonly end: Direction;
}

/**
 * Why a hint leaves the home. `side` and `corner`: keeping that is the greater risk. `forced`: no swipe keeps
 * both. `regroup`: the corner is lost, and the fourth direction puts the large tiles back in order.
 */
export type Leaving = 'side' | 'corner' | 'forced' | 'regroup';

/** All eight, the top row's left end first. */
export const HOMES: readonly Home[] = DIRECTIONS.flatMap((side) =>
  DIRECTIONS.filter((end) => end !== side && end !== OPPOSITE[side]).map((end) => ({ side, end })),
);

/** The one of `HOMES` that has the same side and end, if any. */
export function listedHome(home: unknown): Home | undefined {
  const given = home as Partial<Home> | null | undefined;
  return HOMES.find(({ side, end }) => side === given?.side && end === given.end);
}

export function checkHome(home: unknown): asserts home is Home {
  if (!listedHome(home)) {
    throw mismatch('bad-argument', 'a home such as { side: "up", end: "left" }', home);
  }
}

/** The cells, numbered row by row from 0, as the board would be read if home were at the top left. */
export function cellsFrom({ side, end }: Home, size: number): number[] {
  const towards = (wall: Direction): number => STEPS[wall][0] * size + STEPS[wall][1];
  const corner = (size - 1) * (Math.max(0, towards(side)) + Math.max(0, towards(end)));
  return Array.from(
    { length: size ** 2 },
    (_, index) => corner - Math.floor(index / size) * towards(side) - (index % size) * towards(end),
  );
}

/** The cells, numbered row by row from 0: from the home corner along its side, back along the next line, … */
export function snakeOf(home: Home, size: number): number[] {
  return cellsFrom(home, size).map((cell, index, cells) =>
    Math.floor(index / size) % 2 === 0 ? cell : (cells[index + size - 1 - 2 * (index % size)] as number),
  );
}

/** How many steps the nearest highest tile is from the home corner. */
export function stepsFromHome(ranks: readonly number[] | Uint8Array, { side, end }: Home): number {
  const size = Math.sqrt(ranks.length);
  const homeRow = side === 'down' || end === 'down' ? size - 1 : 0;
  const homeColumn = side === 'right' || end === 'right' ? size - 1 : 0;
  let highest = 0;
  let fewest = 0;
  for (let cell = 0; cell < ranks.length; cell++) {
    const rank = ranks[cell] as number;
    if (rank < highest) continue;
    const steps = Math.abs(Math.floor(cell / size) - homeRow) + Math.abs((cell % size) - homeColumn);
    fewest = rank > highest ? steps : Math.min(fewest, steps);
    highest = rank;
  }
  return fewest;
}

/** Whether a move needlessly leaves the home side, or leaves the highest tile further from its corner. */
export function goesAgainst(home: Home, played: Direction, slides: Slides): boolean {
  const fourth = OPPOSITE[home.side];
  if (played === fourth) return slides.size > 1;
  const steps = stepsFromHome(slides.get(played) as Uint8Array, home);
  return (
    steps > 0 && [...slides].some(([other, slid]) => other !== fourth && stepsFromHome(slid, home) < steps)
  );
}
