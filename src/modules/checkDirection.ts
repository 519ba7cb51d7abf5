import { DIRECTIONS, isDirection } from '../board/direction.ts';
import { mismatch } from '../engine/inputError.ts';

export function checkDirection(direction: unknown): void {
  if (!isDirection(direction))
    throw mismatch('bad-argument', `a direction (${DIRECTIONS.join(', ')})`, direction);
}
