import type { Direction } from '../../../board/direction.ts';
import { cornered, pairsOf, type SlidTile, slidTiles, walledIn } from '../board/slidTiles.ts';
import { FARTHEST_DANGER } from '../search/danger.ts';
import { GRADED_DANGER, type Study } from '../search/study.ts';

interface Comparison {
  readonly played: number;
  readonly better: number;
}

/** A fact that favours the better move. It holds of the two boards after the slides, before the new tile. */
export type Reason =
  /** The exact chance that one of the next `within` new tiles ends the game, however well it is played. */
  | ({ readonly kind: 'danger'; readonly within: number } & Comparison)
  /** A highest tile is in a corner after the better move, and none is after the played one. */
  | { readonly kind: 'corner' }
  /** The empty cells. */
  | ({ readonly kind: 'room' } & Comparison)
  /** The better move merges two tiles into `tile`: the largest of which the two boards hold unequal numbers. */
  | { readonly kind: 'merge'; readonly tile: number }
  /** The pairs of equal tiles that lie side by side. */
  | ({ readonly kind: 'pairs' } & Comparison)
  /** The tiles that have a larger tile or the edge on every side. */
  | ({ readonly kind: 'trapped' } & Comparison);

/** Past this many boards, no danger is sought that lies further off than those which grade a move. */
const DANGER_WORK = 3000;
/** Chances that are closer than this may still round to different tenths, but say nothing. */
const LEAST_DANGER_GAP = 0.05;

/** The facts that favour `better` over `played`, the plainest first. */
export function findReasons(study: Study, played: Direction, better: Direction): Reason[] {
  const afterPlayed = slidTiles(study.grid, played);
  const afterBetter = slidTiles(study.grid, better);
  const count = (measure: (tiles: SlidTile[]) => number): { played: number; better: number } => ({
    played: measure(afterPlayed),
    better: measure(afterBetter),
  });
  const corners = count((tiles) => cornered(tiles).length);
  const room = count((tiles) => study.grid.length ** 2 - tiles.length);
  const tile = largestGain(afterPlayed, afterBetter);
  const pairs = count((tiles) => pairsOf(tiles).length);
  const trapped = count((tiles) => tiles.filter(walledIn).length);
  const reasons: (Reason | null | false)[] = [
    mostTellingDanger(study, played, better),
    corners.better > 0 && corners.played === 0 && { kind: 'corner' },
    room.better > room.played && { kind: 'room', ...room },
    tile !== null && { kind: 'merge', tile },
    pairs.better > pairs.played && { kind: 'pairs', ...pairs },
    trapped.better < trapped.played && { kind: 'trapped', ...trapped },
  ];
  return reasons.filter((reason) => !!reason);
}

/** The widest gap in tenths, which is how a player reads it, and of equal gaps the nearest. */
function mostTellingDanger(study: Study, played: Direction, better: Direction): Reason | null {
  let telling: Reason | null = null;
  let widest = 0;
  for (let within = 1; within <= FARTHEST_DANGER; within++) {
    if (within > GRADED_DANGER && study.danger.work > DANGER_WORK) break;
    const chances = { played: study.dangerAfter(played, within), better: study.dangerAfter(better, within) };
    const gap = Math.round(10 * chances.played) - Math.round(10 * chances.better);
    if (gap <= widest || chances.played - chances.better < LEAST_DANGER_GAP) continue;
    telling = { kind: 'danger', within, ...chances };
    widest = gap;
  }
  return telling;
}

/** The largest tile of which the boards hold unequal numbers, if the better board holds more. */
function largestGain(played: SlidTile[], better: SlidTile[]): number | null {
  const falling = (tiles: SlidTile[]): number[] => tiles.map(({ value }) => value).sort((a, b) => b - a);
  const others = falling(played);
  for (const [index, value] of falling(better).entries()) {
    const other = others[index] ?? 0;
    if (value !== other) return value > other ? value : null;
  }
  return null;
}
