export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** Always the way the tiles travel. */
export type Direction = (typeof DIRECTIONS)[number];

/** How one step changes the row and the column. */
export const STEPS: Readonly<Record<Direction, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}
