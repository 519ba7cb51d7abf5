import { hashText } from '../../engine/draws.ts';
import type { Session } from '../../engine/session.ts';

/** 64 bits that tell games apart by their deal and moves, whatever their times. */
export function fingerprintOf({ header, opening, line }: Session): string {
  const { game, size, seed, target, board } = header;
  const moves = line.segments.map((segment) => segment.moves);
  const text = JSON.stringify([game, size, seed, target, board, opening?.events, moves]);
  return [1, 2].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('');
}
