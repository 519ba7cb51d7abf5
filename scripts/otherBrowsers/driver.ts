import { findProgram } from '../browser/chromium.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The little that the check asks of a browser. */
export interface Driver {
  readonly version: string;
  open(url: string): Promise<unknown>;
  evaluate<T>(expression: string): Promise<T>;
  /** Presses at one point and lets go at another. */
  drag(from: Point, to: Point): Promise<unknown>;
  close(): Promise<unknown>;
}

export function requireProgram(names: readonly string[], debianPackage: string): string {
  const program = findProgram(names);
  if (!program) throw new Error(`found no ${names[0]} on PATH; on Debian, install ${debianPackage}`);
  return program;
}

/** Asks until the answer is the expected one, for up to 20 seconds. */
export async function until(what: string, expected: unknown, ask: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + 20_000;
  for (;;) {
    const found = JSON.stringify(await ask().catch(String));
    if (found === JSON.stringify(expected)) return;
    if (Date.now() > deadline)
      throw new Error(`${what}: expected ${JSON.stringify(expected)}, found ${found}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
