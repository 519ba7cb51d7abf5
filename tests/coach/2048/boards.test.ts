import { describe, expect, it } from 'vitest';
import { bitboardOf } from '../../../scripts/bench/coachPlayers.ts';
import { FEATURE_COUNT, listFeatures } from '../../../scripts/train/features.ts';
import { Random } from '../../../scripts/train/random.ts';
import { DIRECTIONS } from '../../../src/board/direction.ts';
import { toBoard, toGrid, toRows } from '../../../src/board/grid.ts';
import { countEmpty, listSlides } from '../../../src/coach/2048/board/bitboard.ts';
import { BLOCKED, slideRanks } from '../../../src/coach/2048/board/rankBoard.ts';
import { downgrade } from '../../../src/coach/2048/networks/downgrade.ts';
import { Network, WEIGHT_COUNT } from '../../../src/coach/2048/networks/network.ts';
import { SCORE_3X3, SURVIVAL } from '../../../src/coach/2048/networks/smallJudges.ts';
import { applyEvents } from '../../../src/engine/events.ts';
import { rules2048 } from '../../../src/games/2048/rules.ts';

/** Ranks from a narrow band, so that merges are common. */
function drawRanks(random, size, highest) {
  const lowest = 1 + random.below(highest - 3);
  const emptiness = random.below(4) / 4;
  return Array.from({ length: size * size }, () =>
    random.fraction() < emptiness ? 0 : lowest + random.below(4),
  );
}

const gridOf = (ranks) =>
  toRows(
    [...ranks].map((rank) => rank && 2 ** rank),
    Math.sqrt(ranks.length),
  );

function slideByRules(grid, direction) {
  const board = toBoard(grid);
  const events = rules2048.slide(board, { direction, count: 1 });
  applyEvents(board, events);
  return { moved: events.length > 0, grid: toGrid(board), points: rules2048.points(events) };
}

describe("the coach's fast boards", () => {
  it.each([3, 4])('slide and score as bitboards of size %i as the rules do', (size) => {
    const random = new Random(1);
    const slides = new Int32Array(16);
    for (let round = 0; round < 1500; round++) {
      const ranks = drawRanks(random, size, 14);
      const grid = gridOf(ranks);
      const expected = DIRECTIONS.flatMap((direction, index) => {
        const slid = slideByRules(grid, direction);
        return slid.moved ? [...bitboardOf(slid.grid), slid.points, index] : [];
      });
      expect([...slides.subarray(0, listSlides(...bitboardOf(grid), slides, 0, size))]).toEqual(expected);
      expect(countEmpty(...bitboardOf(grid))).toBe(16 - ranks.filter((rank) => rank > 0).length);
    }
  });

  it.each([3, 4, 5, 6, 7, 8])('slide on size %i as the rules do', (size) => {
    const random = new Random(size);
    const slid = new Uint8Array(size * size);
    for (let round = 0; round < 200; round++) {
      const ranks = drawRanks(random, size, 30);
      for (const direction of DIRECTIONS) {
        const points = slideRanks(Uint8Array.from(ranks), size, direction, slid);
        expect(slideByRules(gridOf(ranks), direction)).toEqual({
          moved: points !== BLOCKED,
          grid: gridOf(slid),
          points: Math.max(points, 0),
        });
      }
    }
  });
});

describe('the network', () => {
  const random = new Random(2);
  const weights = new Int16Array(WEIGHT_COUNT);
  for (let index = 0; index < WEIGHT_COUNT; index++) weights[index] = random.below(2001) - 1000;
  const network = new Network(weights, 2);
  const grids = Array.from({ length: 100 }, () => gridOf(drawRanks(random, 4, 15)));
  const evaluate = (grid) => network.evaluate(...bitboardOf(grid));

  it('values mirror images alike', () => {
    for (const grid of grids) {
      expect(evaluate(grid.toReversed())).toBe(evaluate(grid));
      expect(evaluate(grid.map((row, i) => row.map((_, j) => grid[j][i])))).toBe(evaluate(grid));
    }
  });

  it('adds up the weights that training changes', () => {
    const features = new Int32Array(FEATURE_COUNT);
    for (const grid of grids) {
      listFeatures(...bitboardOf(grid), features);
      expect(2 * features.reduce((sum, index) => sum + weights[index], 0)).toBe(evaluate(grid));
    }
  });
});

it.each([SURVIVAL, SCORE_3X3])('$signature reads mirror images alike, and within its weights', (subject) => {
  const random = new Random(3);
  const featuresOf = (grid) => {
    const features = new Int32Array(subject.featureCount);
    subject.listFeatures(...bitboardOf(grid), features);
    return [...features.sort()];
  };
  for (let round = 0; round < 100; round++) {
    const grid = gridOf(drawRanks(random, subject.size, 15));
    expect(featuresOf(grid.toReversed())).toEqual(featuresOf(grid));
    expect(featuresOf(grid.map((row, i) => row.map((_, j) => grid[j][i])))).toEqual(featuresOf(grid));
    expect(featuresOf(grid).filter((index) => index < 0 || index >= subject.weightCount)).toEqual([]);
  }
});

describe('downgrade', () => {
  const padded = (ranks) => ranks && [...ranks, ...Array(16 - ranks.length).fill(0)];

  it.each([
    ['leaves familiar tiles alone', [13, 10, 3], [13, 10, 3]],
    ['halves the tiles above the largest missing one', [15, 14, 13, 9, 1], [13, 12, 11, 9, 1]],
    ['keeps a pair a pair', [15, 15, 2], [13, 13, 2]],
    ['leaves an unbroken run of tiles alone', [14, 13, 12, 11, 10, 9, 8, 7], [14, 13, 12, 11, 10, 9, 8, 7]],
    ['gives up above 32768', [16, 1], null],
  ])('%s', (_, ranks, twin) => expect(downgrade(padded(ranks))).toEqual(padded(twin)));
});
