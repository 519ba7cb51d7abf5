import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from 'lucide';
import type { Direction } from '../../board/direction.ts';

export const ARROWS: Readonly<Record<Direction, IconNode>> = {
  left: ArrowLeft,
  up: ArrowUp,
  down: ArrowDown,
  right: ArrowRight,
};
