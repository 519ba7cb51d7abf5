import type { Readable, Writable } from 'node:stream';
import type { Grid } from '../board/grid.ts';
import { HIDDEN } from '../engine/quote.ts';
import { visibleJson } from '../formats/visibleJson.ts';

interface Output extends Writable {
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** The part of `process` that commands talk to. */
export interface Terminal {
  readonly stdin: Readable & { readonly isTTY?: boolean; setRawMode?(isRaw: boolean): unknown };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: NodeJS.ProcessEnv;
}

export function print({ stdout }: Terminal, ...lines: string[]): void {
  stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(terminal: Terminal, value: unknown): void {
  print(terminal, visibleJson(value));
}

/** One line on standard error. It may quote a file or its name, so nothing in it can steer the terminal. */
export function tell({ stderr }: Terminal, line: string): void {
  stderr.write(`${line.replace(HIDDEN, ' ')}\n`);
}

/** Shows how a board was read. On standard error, so that a result can still be piped. */
export function tellBoard(terminal: Terminal, grid: Grid): void {
  const digits = String(Math.max(...grid.flat())).length;
  for (const row of grid) tell(terminal, row.map((tile) => String(tile).padStart(digits)).join(' '));
}

export function hasColour({ stdout, env }: Terminal): boolean {
  return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}
