// This function is part of the log and link formats (docs/formats.md): changing any constant here
// would break every saved game.

/** Gives a uniformly chosen whole number from 0 to `bound` − 1. */
export type Draw = (bound: number) => number;

const WORDS = 2 ** 32;

/** A bijection on 32 bits in which every input bit reaches every output bit. */
export function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

export function hashText(text: string, salt: number): number {
  let hash = mix(salt);
  for (let index = 0; index < text.length; index++) hash = mix(hash + text.charCodeAt(index) + 1);
  return hash;
}

/**
 * The draws of each turn: 0 is the opening, 1 the first move. They depend on the seed and that number
 * alone, so a move that is undone and made again gets the same tile.
 */
export function drawsOf(seed: string): (turnNumber: number) => Draw {
  const firstKey = hashText(seed, 1);
  const secondKey = hashText(seed, 2);
  return (turnNumber) => {
    const turnKey = mix(firstKey + mix(turnNumber));
    let drawn = 0;
    return (bound) => {
      // Words from the last, partial run of `bound` would favour small results.
      const fairWords = WORDS - (WORDS % bound);
      for (;;) {
        const word = mix(mix(turnKey + drawn++) + secondKey);
        if (word < fairWords) return word % bound;
      }
    };
  };
}
