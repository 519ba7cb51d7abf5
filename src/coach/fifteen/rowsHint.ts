import type { Direction } from '../../board/direction.ts';
import { positionAt } from '../../engine/events.ts';
import type { Hint } from '../adviser.ts';
import { currentStep } from './byRows.ts';
import { afterMoves, type Tiles, widthOf } from './tiles.ts';

/** `null` on a solved board. It needs no large table, so lessons ask for it without the worker. */
export function hintByRows(position: Tiles): Required<Omit<Hint, 'purpose' | 'home' | 'leaving'>> | null {
  const step = currentStep(position);
  if (!step) return null;
  const { kind, tiles, goal, moves } = step;
  const width = widthOf(position);
  const direction = moves[0] as Direction;
  return {
    direction,
    caveat: null,
    aim: { kind, tiles: [...tiles], goal: positionAt(goal, width) },
    tile: afterMoves(position, [direction])[position.indexOf(0)] as number,
    cells: [positionAt(position.indexOf(tiles[0] as number), width)],
  };
}
