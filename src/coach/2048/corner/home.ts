// The page loads this file, so it imports no search code.
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { mismatch } from '../../../engine/inputError.ts';
import { SEGMENT_MOVES } from '../../../engine/line.ts';
import type { Session } from '../../../engine/session.ts';
import { BLOCKED, ranksOf, slideRanks } from '../board/rankBoard.ts';

/** Where a player keeps the large tiles: one side of the board, and one end of that side. */
export interface Home {
  readonly side: Direction;
  readonly end: Direction;
}

/** All eight, the top row's left end first. */
export const HOMES: readonly Home[] = DIRECTIONS.flatMap((side) =>
  DIRECTIONS.filter((end) => end !== side && end !== OPPOSITE[side]).map((end) => ({ side, end })),
);

/** A game's home is told from at least this many of its last moves, so a long game costs no more. */
const TELLING_MOVES = 600;
/** A home is given up for one that the player has gone against this many times fewer. */
const MARGIN = 3;
/** No home falls further behind than this, so a player can still move house late in a game. */
const LONGEST_LEAD = 16;

export function checkHome(home: unknown): asserts home is Home {
  const given = home as Partial<Home> | null | undefined;
  if (!HOMES.some(({ side, end }) => side === given?.side && end === given.end)) {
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

/** The home whose snake has the large tiles nearest its start. */
export function homeOfBoard(grid: ReadonlyGrid): Home {
  const tiles = grid.flat();
  const fits = HOMES.map((home) =>
    snakeOf(home, grid.length).reduceRight((fit, cell) => fit / 2 + (tiles[cell] as number), 0),
  );
  return HOMES[fits.indexOf(Math.max(...fits))] as Home;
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

/**
 * The player's own home, in the game up to the cursor. It goes by choices and not by positions, since one
 * forced move can leave a careful player's corner empty for long. It changes only at a move that goes
 * against it and leaves the highest tile in a home that the player has clearly kept better.
 */
export function homeOfGame(session: Session): Home {
  const { line, cursor, header } = session;
  const segment = Math.floor(Math.max(0, cursor - TELLING_MOVES) / SEGMENT_MOVES);
  const start = line.segments[segment]?.grid ?? session.grid;
  let board: Uint8Array = Uint8Array.from(ranksOf(start));
  const tallies = HOMES.map((home) => ({ home, faults: 0 }));
  const isFresh = start.flat().every((tile) => tile <= 4);
  let own = tallies[isFresh ? 0 : HOMES.indexOf(homeOfBoard(start))] as (typeof tallies)[number];
  for (let move = segment * SEGMENT_MOVES; move < cursor; move++) {
    const { direction, spawn } = line.at(move);
    const slides = slidesOf(board, header.size);
    board = slides.get(direction) as Uint8Array;
    const wronged = tallies.filter((tally) => goesAgainst(tally.home, direction, slides));
    for (const tally of wronged) tally.faults = Math.min(tally.faults + 1, own.faults + LONGEST_LEAD);
    if (wronged.includes(own)) {
      const [rival] = tallies
        .filter((tally) => !wronged.includes(tally) && stepsFromHome(board, tally.home) === 0)
        .sort((a, b) => a.faults - b.faults);
      if (rival && rival.faults + MARGIN <= own.faults) own = rival;
    }
    if (spawn) board[(spawn.at[0] - 1) * header.size + spawn.at[1] - 1] = Math.log2(spawn.value);
  }
  return own.home;
}

/** The board after each legal move. */
function slidesOf(board: Uint8Array, size: number): Map<Direction, Uint8Array> {
  const slides = new Map<Direction, Uint8Array>();
  for (const direction of DIRECTIONS) {
    const slid = new Uint8Array(board.length);
    if (slideRanks(board, size, direction, slid) !== BLOCKED) slides.set(direction, slid);
  }
  return slides;
}

/** Whether a move needlessly leaves the home side, or leaves the highest tile further from its corner. */
function goesAgainst(home: Home, played: Direction, slides: Map<Direction, Uint8Array>): boolean {
  const fourth = OPPOSITE[home.side];
  if (played === fourth) return slides.size > 1;
  const steps = stepsFromHome(slides.get(played) as Uint8Array, home);
  return (
    steps > 0 && [...slides].some(([other, slid]) => other !== fourth && stepsFromHome(slid, home) < steps)
  );
}
