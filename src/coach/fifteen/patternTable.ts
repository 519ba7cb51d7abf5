import { listSources, NO_CELL } from './tiles.ts';

/** A placement holds the cell of each tile of a pattern in this many bits, the first tile lowest. */
export const CELL_BITS = 4;

const NEAR_AT = 16;
const FAR_AT = 24;

/**
 * For every placement of a pattern's tiles, how many moves of those tiles bring them home (Korf and
 * Felner 2002). The tiles can wall the gap in, so an entry holds two counts: the least of all, with a
 * bit for each cell from which the gap achieves it, and the least for the gap anywhere else.
 */
export function buildPatternTable(pattern: readonly number[], width: number): Int32Array {
  const cells = width * width;
  const sources = listSources(width);
  const regions = listRegions(width);
  const table = new Int32Array(1 << (CELL_BITS * pattern.length));
  const reached = new Uint16Array(table.length);
  const shifts = CELL_BITS * pattern.length;

  /** Placements, each with a cell of the gap in its lowest bits. */
  let frontier: number[] = [];
  const reach = (placement: number, taken: number, gap: number, moves: number): void => {
    const region = regions[taken * cells + gap] as number;
    const entry = table[placement] as number;
    if (entry === 0 || ((entry >> NEAR_AT) & 0xff) === moves) {
      table[placement] = entry | region | (moves << NEAR_AT);
    } else if (entry >> FAR_AT === 0) {
      table[placement] = entry | (moves << FAR_AT);
    }
    reached[placement] = (reached[placement] as number) | region;
    frontier.push((placement << CELL_BITS) | gap);
  };

  const home = pattern.reduceRight((placement, tile) => (placement << CELL_BITS) | (tile - 1), 0);
  reach(home, takenBy(home, shifts), cells - 1, 0);
  for (let moves = 1; frontier.length > 0; moves++) {
    const previous = frontier;
    frontier = [];
    for (const state of previous) {
      const placement = state >> CELL_BITS;
      const taken = takenBy(placement, shifts);
      const region = regions[taken * cells + (state & 15)] as number;
      for (let shift = 0; shift < shifts; shift += CELL_BITS) {
        const from = (placement >> shift) & 15;
        for (let side = 0; side < 4; side++) {
          const to = sources[4 * from + side] as number;
          if (to === NO_CELL || ((region >> to) & 1) === 0) continue;
          const next = placement + ((to - from) << shift);
          if (((reached[next] as number) >> from) & 1) continue;
          reach(next, taken ^ (1 << from) ^ (1 << to), from, moves);
        }
      }
    }
  }
  return table;
}

export function movesIn(entry: number, gap: number): number {
  return (entry >> (FAR_AT - (((entry >> gap) & 1) << 3))) & 0xff;
}

function takenBy(placement: number, shifts: number): number {
  let taken = 0;
  for (let shift = 0; shift < shifts; shift += CELL_BITS) taken |= 1 << ((placement >> shift) & 15);
  return taken;
}

/** For each set of taken cells and each cell of the gap, the cells that the gap can roam. All are bit sets. */
function listRegions(width: number): Uint16Array {
  const cells = width * width;
  const all = (1 << cells) - 1;
  const firstColumn = all / ((1 << width) - 1);
  const regions = new Uint16Array(cells << cells);
  for (let taken = 0; taken <= all; taken++) {
    for (let gap = 0, region = 0; gap < cells; gap++) {
      if ((taken >> gap) & 1) continue;
      for (let grown = (region >> gap) & 1 ? region : 1 << gap; grown !== region; ) {
        region = grown;
        const sideways = ((region << 1) & ~firstColumn) | ((region & ~firstColumn) >> 1);
        grown = (region | sideways | (region << width) | (region >> width)) & all & ~taken;
      }
      regions[taken * cells + gap] = region;
    }
  }
  return regions;
}
