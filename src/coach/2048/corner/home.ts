// The page loads this file, so it imports no search code.
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../board/direction.ts';
import type { ReadonlyGrid } from '../../../board/grid.ts';
import { mismatch } from '../../../engine/inputError.ts';
import { type Checkpoint, SEGMENT_MOVES } from '../../../engine/line.ts';
import type { Session } from '../../../engine/session.ts';
import { BLOCKED, countEmptyRanks, ranksOf, slideRanks } from '../board/rankBoard.ts';

/** Where a player keeps the large tiles: one side of the board, and one end of that side. */
export interface Home {
  readonly side: Direction;
  readonly end: Direction;
}

/** All eight, the top row's left end first. */
export const HOMES: readonly Home[] = DIRECTIONS.flatMap((side) =>
  DIRECTIONS.filter((end) => end !== side && end !== OPPOSITE[side]).map((end) => ({ side, end })),
);

/** Later moves no longer change a game's home, which bounds the work on a very long game. */
const TELLING_MOVES = 10_000;
/** A home is given up for one that the player has gone against this many times fewer. */
const MARGIN = 3;
/** No home falls further behind than this, so a player can still move house late in a game. */
const LONGEST_LEAD = 16;
/** The most steps that a highest tile can have been pushed from its corner by bad luck alone. */
const FARTHEST_STRAY = 2;
const CLEARLY_BETTER_FIT = 1.015;

/** The board after each legal move. */
type Slides = ReadonlyMap<Direction, Uint8Array>;

interface Tally {
  /** An index into `HOMES`. */
  own: number;
  /** How often the player has gone against each of them. */
  readonly faults: number[];
}

/** The tally at each checkpoint, so that a hint walks only the moves since the last one. */
const tallies = new WeakMap<Checkpoint, Tally>();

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
  const fits = HOMES.map((home) => fitOf(grid, home));
  return HOMES[fits.indexOf(Math.max(...fits))] as Home;
}

/** Whether the large tiles lie far from a home, or clearly along the other side of its corner. */
export function isPlainlyElsewhere(grid: ReadonlyGrid, home: Home): boolean {
  const steps = stepsFromHome(ranksOf(grid), home);
  if (steps > 0) return steps > FARTHEST_STRAY;
  return fitOf(grid, { side: home.end, end: home.side }) > CLEARLY_BETTER_FIT * fitOf(grid, home);
}

function fitOf(grid: ReadonlyGrid, home: Home): number {
  const tiles = grid.flat();
  return snakeOf(home, grid.length).reduceRight((fit, cell) => fit / 2 + (tiles[cell] as number), 0);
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
 * forced move can leave a careful player's corner empty for long. It changes only at a move that deserts it
 * for one that the player has clearly kept better.
 */
export function homeOfGame({ line, cursor, grid }: Session): Home {
  const moves = Math.min(cursor, TELLING_MOVES);
  const checkpoints = line.segments.slice(0, Math.ceil(moves / SEGMENT_MOVES));
  const start = checkpoints[0]?.grid ?? grid;
  const isFresh = start.flat().every((tile) => tile <= 4);
  let tally: Tally = { own: isFresh ? 0 : HOMES.indexOf(homeOfBoard(start)), faults: HOMES.map(() => 0) };
  for (const [index, checkpoint] of checkpoints.entries()) {
    const next = checkpoints[index + 1];
    if (next && tallies.has(next)) continue;
    if (!tallies.has(checkpoint)) tallies.set(checkpoint, tally);
    tally = structuredClone(tallies.get(checkpoint) as Tally);
    let board: Uint8Array = Uint8Array.from(ranksOf(checkpoint.grid));
    for (let move = index * SEGMENT_MOVES; move < Math.min(moves, (index + 1) * SEGMENT_MOVES); move++) {
      const { direction, spawn } = line.at(move);
      const slides = slidesOf(board);
      count(tally, direction, slides);
      board = slides.get(direction) as Uint8Array;
      if (spawn) board[(spawn.at[0] - 1) * grid.length + spawn.at[1] - 1] = Math.log2(spawn.value);
    }
  }
  return HOMES[tally.own] as Home;
}

/** The moves that could change a game's home. Hints avoid them. */
export function desertingMoves(ranks: readonly number[], home: Home): Direction[] {
  const slides = slidesOf(Uint8Array.from(ranks));
  return [...slides.keys()].filter((direction) => newHomesAfter(home, direction, slides).length > 0);
}

function count(tally: Tally, played: Direction, slides: Slides): void {
  const { own, faults } = tally;
  const faultsOf = (home: Home): number => faults[HOMES.indexOf(home)] as number;
  const home = HOMES[own] as Home;
  for (const [index, each] of HOMES.entries()) {
    if (goesAgainst(each, played, slides))
      faults[index] = Math.min(faultsOf(each) + 1, faultsOf(home) + LONGEST_LEAD);
  }
  const [rival] = newHomesAfter(home, played, slides).sort((a, b) => faultsOf(a) - faultsOf(b));
  if (rival && faultsOf(rival) + MARGIN <= faultsOf(home)) tally.own = HOMES.indexOf(rival);
}

/** The homes that a move keeps while it deserts `home`. On a crowded board any move may be a way out. */
function newHomesAfter(home: Home, played: Direction, slides: Slides): Home[] {
  const slid = slides.get(played) as Uint8Array;
  if (countEmptyRanks(slid) <= Math.sqrt(slid.length) || !goesAgainst(home, played, slides)) return [];
  return HOMES.filter((other) => stepsFromHome(slid, other) === 0 && !goesAgainst(other, played, slides));
}

function slidesOf(board: Uint8Array): Slides {
  const size = Math.sqrt(board.length);
  const slides = new Map<Direction, Uint8Array>();
  for (const direction of DIRECTIONS) {
    const slid = new Uint8Array(board.length);
    if (slideRanks(board, size, direction, slid) !== BLOCKED) slides.set(direction, slid);
  }
  return slides;
}

/** Whether a move needlessly leaves the home side, or leaves the highest tile further from its corner. */
function goesAgainst(home: Home, played: Direction, slides: Slides): boolean {
  const fourth = OPPOSITE[home.side];
  if (played === fourth) return slides.size > 1;
  const steps = stepsFromHome(slides.get(played) as Uint8Array, home);
  return (
    steps > 0 && [...slides].some(([other, slid]) => other !== fourth && stepsFromHome(slid, home) < steps)
  );
}
