import { type Cell, SquareBoard } from './squareBoard.ts';

type Predicate<T> = (value: T | null) => boolean;

/** A square board whose cells each hold a value or `null`. Predicates see the empty cells too. */
export class GameBoard<T> extends SquareBoard {
  private readonly values: (T | null)[] = this.cells.map(() => null);

  get(cell: Cell): T | null {
    return this.values[this.indexOf(cell.i, cell.j)] ?? null;
  }

  set(cell: Cell, value: T | null): void {
    this.values[this.indexOf(cell.i, cell.j)] = value;
  }

  filter(predicate: Predicate<T>): Cell[] {
    return this.cells.filter((_, index) => predicate(this.values[index] ?? null));
  }

  find(predicate: Predicate<T>): Cell | null {
    return this.cells.find((_, index) => predicate(this.values[index] ?? null)) ?? null;
  }

  any(predicate: Predicate<T>): boolean {
    return this.find(predicate) !== null;
  }

  all(predicate: Predicate<T>): boolean {
    return !this.any((value) => !predicate(value));
  }
}

export function createGameBoard<T>(width: number): GameBoard<T> {
  return new GameBoard<T>(width);
}
