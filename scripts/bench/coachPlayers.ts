import { DIRECTIONS, type Direction } from '../../src/board/direction.ts';
import type { Grid } from '../../src/board/grid.ts';
import { type Bitboard, toBitboard } from '../../src/coach/2048/board/bitboard.ts';
import { BLOCKED, ranksOf, slideRanks } from '../../src/coach/2048/board/rankBoard.ts';
import type { Coach2048 } from '../../src/coach/2048/coach.ts';
import type { Level } from '../../src/coach/approach.ts';
import { Session } from '../../src/engine/session.ts';
import { rules2048 } from '../../src/games/2048/rules.ts';
import type { Random } from '../train/random.ts';

/** Chooses a move in a 2048 position; none when the game is over. */
export type Player = (grid: Grid) => Direction | undefined;

const CORNER_ORDER: readonly Direction[] = ['left', 'down', 'right', 'up'];
const HOBBYIST_SLIP_RATE = 1 / 25;
/** How much the hobbyist minds a step of one rank between neighbours, beside a 2 one cell from its corner. */
const ROUGHNESS_COST = 16;

export function randomPlayer(random: Random): Player {
  return (grid) => {
    const legal = DIRECTIONS.filter((direction) => slid(grid, direction));
    return legal[random.below(legal.length)];
  };
}

/** Keeps its tiles in the bottom left corner, as beginners are told to. */
export const cornerPlayer: Player = (grid) => CORNER_ORDER.find((direction) => slid(grid, direction));

/** Looks one move ahead, likes large tiles near one corner and like tiles together, and slips now and then. */
export function hobbyistPlayer(random: Random): Player {
  const slip = randomPlayer(random);
  return (grid) => {
    if (random.fraction() < HOBBYIST_SLIP_RATE) return slip(grid);
    const likings = CORNER_ORDER.flatMap((direction) => {
      const board = slid(grid, direction);
      return board ? { direction, liking: hobbyistLiking(board, grid.length) } : [];
    });
    return likings.sort((a, b) => b.liking - a.liking)[0]?.direction;
  };
}

function hobbyistLiking(board: Uint8Array, size: number): number {
  return board.reduce((liking, rank, cell) => {
    if (rank === 0) return liking;
    const column = cell % size;
    const step = (other = 0): number => other && Math.abs(rank - other);
    const roughness = 1 + step(board[cell + size]) + (column > 0 ? step(board[cell - 1]) : 0);
    return liking + 2 ** (rank - 1) * (Math.floor(cell / size) - column) - ROUGHNESS_COST * roughness;
  }, 0);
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

export function playUntil(session: Session, player: Player, isDone: (tiles: number[]) => boolean): void {
  while (session.canMove && !isDone(session.grid.flat())) {
    session.play({ direction: player(session.grid) as Direction, count: 1 });
  }
}

export function bitboardOf(grid: Grid): Bitboard {
  return toBitboard(ranksOf(grid));
}

/** The ranks after a slide; `null` when it is blocked. */
export function slid(grid: Grid, direction: Direction): Uint8Array | null {
  const board = new Uint8Array(grid.length ** 2);
  return slideRanks(Uint8Array.from(ranksOf(grid)), grid.length, direction, board) === BLOCKED ? null : board;
}
