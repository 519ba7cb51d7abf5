import type { Grid } from '../board/grid.ts';
import type { Position } from './events.ts';
import { quote } from './quote.ts';

/**
 * Why an input was refused. These words are released (docs/library.md). Beside the facts that a comment
 * names, any error may carry `format` and its place.
 */
export type ErrorCode =
  /** Nothing but blank space. */
  | 'empty'
  /** A file, or what a link inflates to, is past `limit` bytes. */
  | 'too-large'
  /** JSON is nested deeper, or a line or a seed is longer, than in any real game: `limit`. */
  | 'too-complex'
  /** More than `limit` turns. */
  | 'too-many-turns'
  /** A link would have, or has, more than `limit` characters. */
  | 'too-long-for-link'
  /** Written by a later release. `found` is its version, where it names one. */
  | 'newer-version'
  /** Of a known format, but cut short or malformed. Often has `found`. */
  | 'damaged'
  /** A web address that holds no game. */
  | 'link-without-game'
  /** Bytes that are no text in UTF-8, or in UTF-16 with its mark. */
  | 'not-text'
  /** Text of no known format. `found` is how it begins. */
  | 'not-a-game'
  /** A backup of all games, where one game was expected. */
  | 'is-backup'
  /** Anything else, where a backup was expected. */
  | 'not-a-backup'
  /** A game other than ours is named: `found`. */
  | 'unknown-game'
  /** A version or a feature of another app's format that is not read. May have `found`. */
  | 'unsupported-variant'
  /** A header's seed, target, date or assisted mark is invalid: `found`. */
  | 'bad-header'
  /** An oblong board, or rows of unequal length. */
  | 'not-square'
  /** A board's side is not from 3 to 8: `found`. */
  | 'bad-size'
  /** A cell holds `found`, which is no tile of the game. */
  | 'bad-tile'
  /** A Fifteen lacks a tile or its gap, mostly since another stands twice. `found` lists them, 0 for the gap. */
  | 'missing-tile'
  /** An empty board, or another app's random seed in place of its tiles. */
  | 'no-tiles'
  /** A Fifteen that no slides solve. */
  | 'unsolvable'
  /** A list of tiles that can be solved only towards a goal with the gap first, as Korf's are. */
  | 'gap-first'
  /** A move that is unknown or blocked, or whose events are not the rules' own. */
  | 'illegal-move'
  /** A new tile that is missing, misplaced, or not the seed's. */
  | 'wrong-spawn'
  /** Text that means two different games, with nothing to tell which. */
  | 'two-readings'
  /** Two or more links or solves in one text, or boards that no move joins. */
  | 'several-games'
  /** A wrong argument in a call of the library, or a move that the game does not have. */
  | 'bad-argument';

/** What a text was taken to be. */
export type Format =
  | 'log'
  | 'link'
  | 'backup'
  | 'board'
  | 'solution'
  | 'slidysim'
  | 'tatham'
  | 'verse'
  | 'andstatus'
  | 'original';

/** Where a fault is. Each counts from 1. */
export interface Place {
  /** Of the games in a backup. */
  readonly game?: number;
  readonly line?: number;
  /** Of the records in a replay. */
  readonly record?: number;
  /** Of the turns in a record, `start` included. */
  readonly turn?: number;
  readonly move?: number;
  readonly row?: number;
  readonly column?: number;
}

/** A narrower cause than a typed board's code gives. */
export type Detail =
  /** `row` has fewer cells than the board is wide. */
  | 'short-row'
  /** `row` has more. */
  | 'long-row'
  /** The numbers look like the exponents of 2048's tiles. */
  | 'exponents'
  /** A goal stands beside the board, and is not the solved Fifteen. */
  | 'other-goal'
  /** No move leads to the board at `line` from the one before it. */
  | 'no-move';

/** Plain data, so it can be posted from a worker. */
export interface Facts extends Place {
  readonly format?: Format;
  /** The offending text, short and safe to show. */
  readonly found?: string;
  /** The name under which a backup holds `found`. */
  readonly field?: string;
  readonly limit?: number;
  readonly detail?: Detail;
}

/** What could be read of a refused board, for the player to finish. */
export interface Draft {
  readonly game: string;
  /** Holds only tiles of that game and size, and 0 for what could not be read. */
  readonly grid: Grid;
  /** The cells to check. */
  readonly doubtful: readonly Position[];
}

export interface InputError extends RangeError {
  readonly code: ErrorCode;
  readonly facts: Facts;
  /** @internal */
  readonly draft?: Draft;
}

export function inputError(code: ErrorCode, message: string, facts: Facts = {}): InputError {
  return Object.assign(new RangeError(message), { code, facts });
}

export function mismatch(code: ErrorCode, expected: string, value: unknown, facts?: Facts): InputError {
  const found = quote(value);
  return inputError(code, `expected ${expected}, found ${found}`, { ...facts, found });
}

export function isInputError(error: unknown): error is InputError {
  return error instanceof RangeError && 'code' in error && 'facts' in error;
}
