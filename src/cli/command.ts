import { quote } from '../engine/quote.ts';
import type { Terminal } from './terminal.ts';

/** A wrong call, as opposed to bad input. */
export class UsageError extends Error {}

export interface Option {
  /** What the help calls its value; a flag has none. */
  readonly value?: string;
  readonly about: string;
}

/** What was typed after a command's name. */
export interface Call {
  readonly operand: string | undefined;
  /** All of them, for a command that takes several. */
  readonly operands: readonly string[];
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly flags: ReadonlySet<string>;
}

export interface Command {
  readonly about: string;
  /** What the help calls its argument, if it takes any. With `…` at the end, it takes several. */
  readonly operand?: string;
  readonly options: Readonly<Record<string, Option>>;
  run(call: Call, terminal: Terminal): Promise<void>;
}

export const JSON_FLAG: Option = { about: 'print the result as JSON' };

export function wholeNumber(call: Call, name: string, least: number, most = Infinity): number | undefined {
  const text = call.values[name];
  if (text === undefined) return undefined;
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  const bounds = most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
  throw new UsageError(`expected --${name} to be a whole number ${bounds}, found ${quote(text)}`);
}

export function oneOf<T extends string>(name: string, text: string | undefined, choices: readonly T[]): T {
  const choice = choices.find((each) => each === text?.toLowerCase());
  if (choice) return choice;
  throw new UsageError(`expected ${name} to be ${choices.join(' or ')}, found ${quote(text)}`);
}
