import { expect, it } from 'vitest';
import { toRows } from '../../src/board/grid.ts';
import { drawsOf } from '../../src/engine/draws.ts';
import { drawPermutation } from '../../src/games/fifteen/deal.ts';
import { isSolvable } from '../../src/games/fifteen/parity.ts';
import { isEven, moveAndMergeEqual, range } from '../../src/index.ts';

it.each([
  [[], []],
  [[null, 'a', null], ['a']],
  [
    ['a', null, 'a', 'b'],
    ['aa', 'b'],
  ],
  [
    ['a', 'a', 'a'],
    ['aa', 'a'],
  ],
  [
    ['a', 'a', 'aa'],
    ['aa', 'aa'],
  ],
  [
    ['a', 'b', 'a'],
    ['a', 'b', 'a'],
  ],
])('moveAndMergeEqual turns %j into %j', (values, result) => {
  expect(moveAndMergeEqual(values, (value) => value + value)).toEqual(result);
});

it.each([
  [[], true],
  [[2, 1], false],
  [[2, 3, 1], true],
  [[10, 9, 0], false],
  [[-1, 7, 3, 2.5, 0], true],
])('isEven(%j) is %s', (permutation, even) => expect(isEven(permutation)).toBe(even));

function* permutations(rest, chosen = []) {
  if (rest.length === 0) yield chosen;
  for (const value of rest)
    yield* permutations(
      rest.filter((other) => other !== value),
      [...chosen, value],
    );
}

it('calls a 3×3 position solvable exactly when a search from the solved board reaches it', () => {
  const reached = new Set(['123456780']);
  for (const tiles of reached) {
    const gap = tiles.indexOf('0');
    const beside = [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1];
    for (const tile of beside.map((index) => tiles[index]).filter(Boolean)) {
      reached.add(tiles.replace(tile, '#').replace('0', tile).replace('#', '0'));
    }
  }
  let agreed = 0;
  for (const tiles of permutations(range(0, 8))) {
    if (isSolvable(toRows(tiles, 3)) === reached.has(tiles.join(''))) agreed++;
  }
  expect([reached.size, agreed]).toEqual([181_440, 362_880]);
});

it('deals each solvable, unsolved order equally often', () => {
  const draws = drawsOf('uniform');
  const counts = {};
  for (const turn of range(1, 4000)) {
    const deal = drawPermutation(2, draws(turn)).join('');
    counts[deal] = (counts[deal] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toEqual(['231', '312']);
  expect(Math.abs(counts[231] - 2000)).toBeLessThan(100);
});
