import { DIRECTIONS, type Direction, OPPOSITE } from '../../src/board/direction.ts';
import type { Grid } from '../../src/board/grid.ts';
import type { Adviser } from '../../src/coach/adviser.ts';
import { currentGroup } from '../../src/coach/fifteen/byRows.ts';
import { Phase } from '../../src/coach/fifteen/phase.ts';
import type { Group } from '../../src/coach/fifteen/steps.ts';
import { type Tiles, widthOf } from '../../src/coach/fifteen/tiles.ts';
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

/** Solves one game cleanly by rows, but not as the coach does: it brings each pair home by the shortest way. */
export function shortcutter(): FifteenPlayer {
  const planned: Direction[] = [];
  return (grid) => {
    if (planned.length === 0) planned.push(...shortcut(grid.flat()));
    return planned.shift() as Direction;
  };
}

function shortcut(position: Tiles): Direction[] {
  const { tiles, free } = currentGroup(position) as Group;
  return new Phase(tiles, free, widthOf(position)).solve(position);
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
