import { MAX_RANK } from '../board/bitboard.ts';

const CELLS = 16;
/** 8192. The network has had ample practice up to here. */
const FAMILIAR_RANK = 13;
/** 128. Smaller tiles come and go within a search, which would merge them with the halved ones. */
const LOWEST_GAP = 7;

/**
 * The board as the network should see it, or `null` if it cannot. Training seldom meets the largest
 * tiles, so those above the largest missing tile are halved (Guei et al. 2022). The same slides are
 * legal on that twin, and the network knows it well.
 */
export function downgrade(ranks: readonly number[]): readonly number[] | null {
  const top = Math.max(...ranks);
  if (ranks.length !== CELLS || top > MAX_RANK) return null;
  let twin = ranks;
  for (let largest = top; largest > FAMILIAR_RANK; largest--) {
    let gap = largest - 1;
    while (gap >= LOWEST_GAP && twin.includes(gap)) gap--;
    if (gap < LOWEST_GAP) break;
    twin = twin.map((rank) => (rank > gap ? rank - 1 : rank));
  }
  return twin.indexOf(MAX_RANK) === twin.lastIndexOf(MAX_RANK) ? twin : null;
}
