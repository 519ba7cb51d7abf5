import { badArgument } from './badArgument.ts';
import { type Direction, STEPS } from './direction.ts';

/** Row `i` and column `j`, both from 1. */
export interface Cell {
  readonly i: number;
  readonly j: number;
}

/** A square of cells. They are made once, and every method returns those same objects. */
export class SquareBoard {
  readonly width: number;
  protected readonly cells: Cell[] = [];

  constructor(width: number) {
    if (!Number.isInteger(width) || width < 1) {
      throw badArgument(`A board's width must be a whole number from 1, found ${width}`);
    }
    this.width = width;
    for (let i = 1; i <= width; i++) {
      for (let j = 1; j <= width; j++) this.cells.push(Object.freeze({ i, j }));
    }
  }

  /** Row by row, from the top left. */
  getAllCells(): Cell[] {
    return [...this.cells];
  }

  getCell(i: number, j: number): Cell {
    return this.cells[this.indexOf(i, j)] as Cell;
  }

  getCellOrNull(i: number, j: number): Cell | null {
    return this.spans(i) && this.spans(j) ? this.getCell(i, j) : null;
  }

  /** Keeps the order of `js` and skips columns off the board. */
  getRow(i: number, js: Iterable<number>): Cell[] {
    return [...js].map((j) => this.getCellOrNull(i, j)).filter((cell) => cell !== null);
  }

  /** Keeps the order of `is` and skips rows off the board. */
  getColumn(is: Iterable<number>, j: number): Cell[] {
    return [...is].map((i) => this.getCellOrNull(i, j)).filter((cell) => cell !== null);
  }

  getNeighbour(cell: Cell, direction: Direction): Cell | null {
    const [rows, columns] = STEPS[direction];
    return this.getCellOrNull(cell.i + rows, cell.j + columns);
  }

  protected indexOf(i: number, j: number): number {
    if (!this.spans(i) || !this.spans(j)) {
      throw badArgument(`Row ${i}, column ${j} is off the ${this.width}×${this.width} board`);
    }
    return (i - 1) * this.width + j - 1;
  }

  private spans(index: number): boolean {
    return Number.isInteger(index) && index >= 1 && index <= this.width;
  }
}

export function createSquareBoard(width: number): SquareBoard {
  return new SquareBoard(width);
}
