import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-preact';
import type { Direction } from '../../board/direction.ts';

/** In the order of the on-screen buttons. */
export const ARROWS: Readonly<Record<Direction, LucideIcon>> = {
  left: ArrowLeft,
  up: ArrowUp,
  down: ArrowDown,
  right: ArrowRight,
};
