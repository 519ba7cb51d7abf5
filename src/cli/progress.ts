import type { Terminal } from './terminal.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** A bar on standard error, drawn on a terminal alone. */
export class ProgressBar {
  readonly #terminal: Terminal;
  #drawnAt = -Infinity;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  show(share: number, label: string): void {
    const { stderr } = this.#terminal;
    if (!stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    // A line that wrapped could not be drawn over.
    stderr.write(CLEAR_LINE + `${bar} ${label}`.slice(0, (stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#terminal.stderr.isTTY) this.#terminal.stderr.write(CLEAR_LINE);
  }
}
