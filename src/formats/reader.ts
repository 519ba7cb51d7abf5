import type { Format } from '../engine/inputError.ts';
import type { Session } from '../engine/session.ts';

/** One kind of text that opens as a game. */
export interface Reader {
  readonly format: Format;
  /** Goes in front of its faults. */
  readonly title?: string;
  /** Whether its files can be longer than `LONGEST_TEXT`. It then takes any line ends. */
  readonly readsLongText?: boolean;
  /** Whether a text is of this kind, whole or damaged. */
  claims(text: string): boolean;
  /** The game at its last move. Lines end in `\n`, and `bytes` are those of the file, if there was one. */
  read(text: string, bytes?: Uint8Array): Session | Promise<Session>;
}

/** Holds the most turns in any notation but JSON. */
export const LONGEST_TEXT = 8_000_000;
