import { DIRECTIONS, type Direction } from '../../src/board/direction.ts';
import { type Grid, toBoard } from '../../src/board/grid.ts';
import {
  type Bitboard,
  DIRECTION,
  listSlides,
  SLIDE_LENGTH,
  toBitboard,
} from '../../src/coach/2048/bitboard.ts';
import type { Coach2048 } from '../../src/coach/2048/coach.ts';
import type { Network } from '../../src/coach/2048/network.ts';
import type { Level } from '../../src/coach/levels.ts';
import { Session } from '../../src/engine/session.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import { bestSlide } from '../train/greedy.ts';
import type { Random } from '../train/random.ts';

/** Chooses a move in a 2048 position; none when the game is over. */
export type Player = (grid: Grid) => Direction | undefined;

const CORNER_ORDER: readonly Direction[] = ['left', 'down', 'right', 'up'];

export function randomPlayer(random: Random): Player {
  return (grid) => {
    const legal = DIRECTIONS.filter((direction) => isLegal(grid, direction));
    return legal[random.below(legal.length)];
  };
}

/** Keeps its tiles in the bottom left corner, as beginners are told to. */
export const cornerPlayer: Player = (grid) => CORNER_ORDER.find((direction) => isLegal(grid, direction));

/** Takes the network's word without searching. */
export function onePlyPlayer(network: Network): Player {
  const slides = new Int32Array(4 * SLIDE_LENGTH);
  return (grid) => {
    const end = listSlides(...bitboardOf(grid), slides, 0);
    return end > 0 ? DIRECTIONS[slides[bestSlide(network, slides, end) + DIRECTION] as number] : undefined;
  };
}

export function coachPlayer(coach: Coach2048, level: Level): Player {
  return (grid) => coach.rank(grid, { level })[0]?.direction;
}

/** Plays by the real rules. Their draws owe nothing to the generator that training uses. */
export function play2048(player: Player, seed: string, { size = 4, moves = Infinity } = {}): Session {
  const session = new Session(rules2048, { size, seed });
  session.start();
  while (session.cursor < moves) {
    const direction = player(session.grid);
    if (!direction) break;
    if (!session.play({ direction, count: 1 }))
      throw new Error(`the player chose ${direction}, which is blocked`);
  }
  return session;
}

export function bitboardOf(grid: Grid): Bitboard {
  return toBitboard(grid.flat().map((tile) => tile && Math.log2(tile)));
}

function isLegal(grid: Grid, direction: Direction): boolean {
  return rules2048.slide(toBoard(grid), { direction, count: 1 }).length > 0;
}
