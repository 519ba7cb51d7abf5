import { DIRECTIONS, type Direction, OPPOSITE } from '../../src/board/direction.ts';
import type { Grid } from '../../src/board/grid.ts';
import type { Adviser } from '../../src/coach/adviser.ts';
import { currentPhase } from '../../src/coach/fifteen/byRows.ts';
import { Phase } from '../../src/coach/fifteen/phase.ts';
import { afterMoves, isHome, type Tiles, widthOf } from '../../src/coach/fifteen/tiles.ts';
import { Session } from '../../src/engine/session.ts';
import { rulesFifteen } from '../../src/games/fifteen/rules.ts';
import type { Random } from '../train/random.ts';

/** May name a blocked move, and is then asked again. */
export type FifteenPlayer = (grid: Grid, last: Direction | undefined) => Direction;

export function hintFollower(adviser: Adviser): FifteenPlayer {
  return (grid) => adviser.evaluate(grid, 'quick').hint()?.direction as Direction;
}

export function randomWalker(random: Random): FifteenPlayer {
  return () => DIRECTIONS[random.below(4)] as Direction;
}

/** Never takes a move back. */
export function wanderer(random: Random): FifteenPlayer {
  return (_, last) => {
    const onward = DIRECTIONS.filter((direction) => OPPOSITE[direction] !== last);
    return onward[random.below(onward.length)] as Direction;
  };
}

/** Makes a share of its moves at random. */
export function sloppy(player: FifteenPlayer, share: number, random: Random): FifteenPlayer {
  return (grid, last) => (random.fraction() < share ? randomWalker(random) : player)(grid, last);
}

/** Solves one game cleanly by rows, but not as the coach does: it parks each pair and then turns it in. */
export function parker(): FifteenPlayer {
  const planned: Direction[] = [];
  return (grid) => {
    if (planned.length === 0) planned.push(...parkAndTurn(grid.flat()));
    return planned.shift() as Direction;
  };
}

function parkAndTurn(start: Tiles): Direction[] {
  const width = widthOf(start);
  const phase = currentPhase(start) as Phase;
  const [first = 0, second = 0] = phase.tiles;
  const isRow = second === first + 1;
  const isPlaced = (tile: number): boolean =>
    isHome(start, tile) &&
    (tile < first || (!isRow && tile > first + 1 && (tile - 1) % width < (first - 1) % width));
  let free = [...start.keys()].filter((cell) => !isPlaced(cell + 1));
  const moves: Direction[] = [];
  const park = (tile: number, homeOf: number): void => {
    const renamed = afterMoves(start, moves).map((each) => (each === tile ? homeOf : each && -1));
    moves.push(...new Phase([homeOf], free, width).solve(renamed));
    free = free.filter((cell) => cell !== homeOf - 1);
  };
  if (phase.tiles.length === 2) {
    park(isRow ? first : second, isRow ? second : first);
    park(isRow ? second : first, isRow ? second + width : first + 1);
  }
  return [...moves, ...phase.solve(afterMoves(start, moves))];
}

export function dealFifteen(size: number, seed: string): Session {
  const session = new Session(rulesFifteen, { size, seed });
  session.start();
  return session;
}

/** Plays on until the board is solved or the game has `moves` moves. */
export function playFifteen(session: Session, player: FifteenPlayer, moves = Infinity): Session {
  let last: Direction | undefined;
  while (!session.hasWon && session.cursor < moves) {
    const direction = player(session.grid, last);
    if (session.play({ direction, count: 1 })) last = direction;
  }
  return session;
}
