// The rules of a level. Boards are ranks, with home at the top left; level.ts turns them to the player's.
import { DIRECTIONS, type Direction } from '../../../board/direction.ts';
import { BLOCKED, slideRanks, TILES } from '../../../coach/2048/board/rankBoard.ts';
import { type Home, stepsFromHome } from '../../../coach/2048/corner/home.ts';
import { meritOf, type Slide } from '../../../coach/2048/habits/habits.ts';
import { Danger } from '../../../coach/2048/search/danger.ts';

export const SIZE = 4;
const TOP_LEFT: Home = { side: 'up', end: 'left' };

/** The habits that a single move can break. */
export type Rule = 'side' | 'corner' | 'trap' | 'chain';
type Ending = 'won' | 'stuck' | 'late' | Rule;

export interface Task {
  /** A tile to make, the highest tile to bring back to its corner, or all the moves to survive. */
  readonly goal: number | 'regain' | 'survive';
  readonly moves: number;
  readonly rules: readonly Rule[];
}

interface NewTile {
  readonly cell: number;
  readonly rank: number;
}

function slideOf(before: Uint8Array, direction: Direction): Slide | null {
  const after = new Uint8Array(before.length);
  return slideRanks(before, SIZE, direction, after) === BLOCKED ? null : { direction, before, after };
}

function withTile(board: Uint8Array, { cell, rank }: NewTile): Uint8Array {
  return board.slice().fill(rank, cell, cell + 1);
}

/** The tile that punishes a broken rule or comes nearest to ending the game; or else a 2, far from home. */
export function newTile({ rules }: Task, slid: Uint8Array): NewTile {
  const gaps = [...slid.keys()].filter((cell) => slid[cell] === 0).reverse();
  const tiles = [1, 2].flatMap((rank) => gaps.map((cell) => ({ cell, rank })));
  const behind = gaps.findLast((cell) => cell < SIZE && slid[cell + SIZE * (SIZE - 1)] !== 0);
  const isAtFarSide = slid.every((rank, cell) => rank === 0 || slid[cell + SIZE] !== 0);
  if (rules.includes('corner') && slid[0] === 0) return { cell: 0, rank: 1 };
  if (rules.includes('side') && behind !== undefined && isAtFarSide) return { cell: behind, rank: 1 };
  const danger = new Danger(SIZE);
  const harms = tiles.map((tile) => {
    const board = withTile(slid, tile);
    const isTrap = DIRECTIONS.every((direction) => direction === 'down' || !slideOf(board, direction));
    return Number(isTrap && rules.includes('trap')) + danger.afterSpawn(board, 1);
  });
  return tiles[harms.indexOf(Math.max(...harms))] as NewTile;
}

/** Plays the level's move number `made`, from 1. `ending` is `null` while the try goes on. */
function play(
  task: Task,
  before: Uint8Array,
  direction: Direction,
  made: number,
): { board: Uint8Array; ending: Ending | null } | null {
  const slide = slideOf(before, direction);
  if (!slide) return null;
  const board = withTile(slide.after, newTile(task, slide.after));
  return { board, ending: endingOf(task, slide, board, made) };
}

function endingOf(
  { goal, moves, rules }: Task,
  slide: Slide,
  board: Uint8Array,
  made: number,
): Ending | null {
  const broken = rules.find((rule) => !meritOf(rule, slide, TOP_LEFT));
  if (broken) return broken;
  if (!DIRECTIONS.some((direction) => slideOf(board, direction))) return 'stuck';
  if (goal === 'survive') return made < moves ? null : 'won';
  const isMet =
    goal === 'regain'
      ? stepsFromHome(board, TOP_LEFT) === 0
      : sumFrom(goal, slide.after) > sumFrom(goal, slide.before);
  if (isMet) return 'won';
  return made < moves ? null : 'late';
}

/** It grows just when two tiles merge into `least`. */
function sumFrom(least: number, board: Uint8Array): number {
  return Array.from(board, (rank) => TILES[rank] as number).reduce(
    (sum, tile) => (tile >= least ? sum + tile : sum),
    0,
  );
}

/** The moves from which the level can still be won, after `made` moves. */
export function winningMoves(task: Task, board: Uint8Array, made: number): Direction[] {
  return DIRECTIONS.filter((direction) => {
    const next = play(task, board, direction, made + 1);
    if (!next) return false;
    return next.ending ? next.ending === 'won' : winningMoves(task, next.board, made + 1).length > 0;
  });
}

/** How a move ends the try, if it does. A missed goal is told at once, but a lost game is played out. */
export function endingAfter(
  task: Task,
  before: Uint8Array,
  direction: Direction,
  made: number,
): Ending | null {
  const next = play(task, before, direction, made);
  if (!next || next.ending || task.goal === 'survive') return next?.ending ?? null;
  return winningMoves(task, next.board, made).length > 0 ? null : 'late';
}
