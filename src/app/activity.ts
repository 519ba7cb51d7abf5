import { type Direction, isDirection } from '../board/direction.ts';
import type { Hint } from '../coach/adviser.ts';
import type { Move, Position } from '../engine/events.ts';
import type { Session } from '../engine/session.ts';
import type { SlidingGame } from '../modules/SlidingGame.class.ts';
import { traitsOf } from './gameTraits.ts';

/** What a key, a swipe, a tap on a cell or a button asks for. */
export type Command = Direction | { readonly tap: Position } | 'undo' | 'redo' | 'hint' | 'next';

/** What the coach points at in the position shown. */
export interface Marks {
  readonly better?: Direction;
  /** A worse move, to show beside it. */
  readonly played?: Direction;
  /** Rings go round these cells, or else round the tiles with these values. */
  readonly cells?: readonly Position[];
  readonly tiles?: readonly number[];
  /** The cell that a tile is going to, or where a new one may come. */
  readonly goal?: Position;
}

/** What is on screen. The top bar, the input and Back talk to the current one, and never ask which it is. */
export interface Activity {
  readonly shown: SlidingGame;
  /** For the top bar. Without one, the bar offers the games and sizes. */
  readonly title: { readonly text: string; readonly aside?: string } | null;
  readonly marks: Marks | null;
  /** Whether fingers play on the board. If not, they scroll the page. */
  readonly isHandsOn: boolean;
  /** Whether moves follow one another with no hand on the board. */
  readonly isRunningByItself?: boolean;
  /** Whether a mouse slides tiles by passing over them, with Speed controls. */
  readonly takesHovering?: boolean;
  /** Whether `next` would do anything, so that Space is not left to the browser. */
  readonly takesNext?: boolean;
  /** Whether a board that is pasted or opened comes here, and starts no game. */
  readonly takesBoards?: boolean;
  /** The query that brings it back after a reload. */
  readonly address?: string;
  /** What the menu offers to share. */
  readonly shared?: Session;
  /** Gives `false` for a move that the board blocks. `moment` is the time stamp of the command's event. */
  obey(command: Command, moment?: number): boolean;
  /** The page has gone out of sight. */
  pause?(): void;
  /** Another activity takes the screen. Back may show this one again. */
  close(): void;
}

export function marksOfHint({ direction, cells, step }: Hint): Marks {
  return { better: direction, cells, goal: step?.goal };
}

/** The move that a swipe or a tap stands for, if any. */
export function moveOf(command: Command, { header, grid }: Session): Move | null {
  if (typeof command === 'object') return traitsOf(header).tap?.(grid, command.tap) ?? null;
  return isDirection(command) ? { direction: command, count: 1 } : null;
}
