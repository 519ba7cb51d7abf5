import { describe, expect, it } from 'vitest';
import { createGameBoard, createSquareBoard, range } from '../../src/index.ts';

const spell = (cells) => cells.map(({ i, j }) => `${i}${j}`).join(' ');

describe('range', () => {
  it.each([
    [1, 3, [1, 2, 3]],
    [3, 1, [3, 2, 1]],
    [2, 2, [2]],
  ])('from %i to %i', (from, to, numbers) => expect(range(from, to)).toEqual(numbers));

  it('refuses ends that it could never reach', () => expect(() => range(1, 2.5)).toThrow(RangeError));
});

describe('a square board', () => {
  const board = createSquareBoard(3);

  it('lists its cells row by row', () =>
    expect(spell(board.getAllCells())).toBe('11 12 13 21 22 23 31 32 33'));

  it('returns the same cell objects from every method', () => {
    const cell = board.getCell(2, 3);
    expect(board.getCellOrNull(2, 3)).toBe(cell);
    expect(board.getAllCells()[5]).toBe(cell);
    expect(board.getRow(2, [3])[0]).toBe(cell);
    expect(board.getColumn([2], 3)[0]).toBe(cell);
    expect(board.getNeighbour(board.getCell(1, 3), 'down')).toBe(cell);
  });

  it.each([
    [0, 1],
    [1, 4],
    [1.5, 1],
  ])('has no cell at %d, %d', (i, j) => {
    expect(board.getCellOrNull(i, j)).toBeNull();
    expect(() => board.getCell(i, j)).toThrow(RangeError);
  });

  it('keeps the order of any iterable and skips indexes off the board', () => {
    expect(spell(board.getRow(1, range(5, 2)))).toBe('13 12');
    expect(spell(board.getColumn(new Set([3, 0, 1]), 2))).toBe('32 12');
  });

  it('has no neighbour past an edge', () => {
    const neighbours = ['up', 'down', 'left', 'right'].map((way) =>
      board.getNeighbour(board.getCell(1, 1), way),
    );
    expect(neighbours).toEqual([null, { i: 2, j: 1 }, null, { i: 1, j: 2 }]);
  });

  it('needs a width', () => expect(() => createSquareBoard(0)).toThrow(RangeError));
});

describe('a game board', () => {
  it('shows its predicates every value, empty cells too', () => {
    const board = createGameBoard(2);
    board.set(board.getCell(1, 2), 'a');
    board.set(board.getCell(2, 1), 0);
    expect(board.get(board.getCell(2, 1))).toBe(0);
    expect(spell(board.filter((value) => value === null))).toBe('11 22');
    expect(board.find((value) => value === 'a')).toBe(board.getCell(1, 2));
    expect(board.find((value) => value === 'b')).toBeNull();
    expect([board.any((value) => value === null), board.any((value) => value === 'b')]).toEqual([
      true,
      false,
    ]);
    expect([board.all((value) => value !== 'b'), board.all((value) => value !== null)]).toEqual([
      true,
      false,
    ]);
  });
});
