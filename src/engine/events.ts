import type { Direction } from '../board/direction.ts';
import type { ReadonlyGrid, TileBoard } from '../board/grid.ts';
import type { Cell } from '../board/squareBoard.ts';

/** Row and column, both from 1. */
export type Position = readonly [row: number, column: number];

export interface SpawnEvent {
  readonly type: 'spawn';
  readonly at: Position;
  readonly value: number;
}

interface MoveEvent {
  readonly type: 'move';
  readonly from: Position;
  readonly to: Position;
  readonly value: number;
}

/** Two equal tiles become one of `value`, their sum. The tile nearer the wall comes first. */
interface MergeEvent {
  readonly type: 'merge';
  readonly from: readonly [Position, Position];
  readonly to: Position;
  readonly value: number;
}

export type SlideEvent = MoveEvent | MergeEvent;

/** A change to the board. Events are facts: applying them needs no rules and no randomness. */
export type GameEvent = SpawnEvent | SlideEvent;

/** What a player asks for: `count` tiles to slide, in games where that is a choice. */
export interface Move {
  readonly direction: Direction;
  readonly count: number;
}

/** A command and all that it caused, from the wall outward with the spawn last. */
export interface Turn {
  readonly command: 'start' | Direction;
  /** Present when several tiles were slid as one turn. */
  readonly count?: number;
  readonly events: readonly GameEvent[];
  /** Playing time so far. */
  readonly ms?: number;
}

export function positionOf(cell: Cell): Position {
  return [cell.i, cell.j];
}

/** Of a cell counted row by row from 0. */
export function positionAt(index: number, size: number): Position {
  return [Math.floor(index / size) + 1, (index % size) + 1];
}

export function valueAt(grid: ReadonlyGrid, [row, column]: Position): number {
  return grid[row - 1]?.[column - 1] ?? 0;
}

export function cellAt([i, j]: Position): Cell {
  return { i, j };
}

export function spawnAt(cell: Cell, value: number): SpawnEvent {
  return { type: 'spawn', at: positionOf(cell), value };
}

export function isSpawn(event: GameEvent): event is SpawnEvent {
  return event.type === 'spawn';
}

export function applyEvents(board: TileBoard, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type === 'move') board.set(cellAt(event.from), null);
    if (event.type === 'merge') for (const from of event.from) board.set(cellAt(from), null);
    board.set(cellAt(isSpawn(event) ? event.at : event.to), event.value);
  }
}

export function revertEvents(board: TileBoard, events: readonly GameEvent[]): void {
  for (const event of [...events].reverse()) {
    board.set(cellAt(isSpawn(event) ? event.at : event.to), null);
    if (event.type === 'move') board.set(cellAt(event.from), event.value);
    if (event.type === 'merge') for (const from of event.from) board.set(cellAt(from), event.value / 2);
  }
}
