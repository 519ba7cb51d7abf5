import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { moveTowardsGap } from '../../src/games/fifteen/tap.ts';
import { Fingers } from '../../src/input/fingers.ts';

const GRID = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 0],
];
const IN_LINE = [3, 1];
const ALSO_IN_LINE = [1, 3];

let done = [];
let hand = {};
let advice = null;

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  done = [];
  advice = null;
  const fingers = new Fingers({
    wayOf: (tile) => moveTowardsGap(GRID, tile)?.direction,
    advised: () => advice ?? undefined,
    tap: (tile, moment) => done.push(`tap ${tile} at ${moment}`),
    swipe: (direction, moment) => done.push(`${direction} at ${moment}`),
  });
  /** Each step is taken at a moment, by a finger, this far right of and below where it landed. */
  const step =
    (act) =>
    (moment, pointerId, ...rest) => {
      vi.advanceTimersByTime(moment - Date.now());
      const [clientX = 0, clientY = 0] = act === 'land' ? [] : rest;
      return fingers[act]({ pointerId, clientX, clientY, timeStamp: moment }, rest[0]);
    };
  hand = Object.fromEntries(['land', 'move', 'lift', 'cancel'].map((act) => [act, step(act)]));
});
afterEach(() => vi.useRealTimers());

it('a drag is one move, at the sample that makes it clear, wherever it goes next', () => {
  hand.land(0, 1);
  hand.move(10, 1, 8, 0);
  hand.move(20, 1, 20, 6);
  hand.move(30, 1, 20, 200);
  expect(hand.lift(40, 1, -90, 0)).toBe(true);
  expect(done).toEqual(['right at 20']);
});

it('a resting thumb blocks no swipe or tap, and is no tap when it lifts', () => {
  hand.land(0, 1, IN_LINE);
  hand.land(50, 2);
  hand.lift(80, 2, 0, -40);
  expect(done).toEqual(['up at 80']);
  hand.land(600, 3, ALSO_IN_LINE);
  hand.lift(650, 3);
  expect(done).toEqual(['up at 80', 'tap 1,3 at 650']);
  hand.lift(900, 1);
  expect(done).toHaveLength(2);
});

it('a slow press by itself is a tap', () => {
  hand.land(0, 1, IN_LINE);
  hand.lift(2000, 1);
  expect(done).toEqual(['tap 3,1 at 2000']);
});

it.each([
  [1, 2, ['tap 3,1 at 60', 'tap 1,3 at 90']],
  [2, 1, ['tap 3,1 at 90', 'tap 1,3 at 60']],
])('overlapping taps count in the order of landing, when finger %i lifts before %i', (one, other, taps) => {
  hand.land(0, 1, IN_LINE);
  hand.land(40, 2, ALSO_IN_LINE);
  hand.lift(60, one);
  hand.lift(90, other);
  expect(done).toEqual(taps);
});

it('a tap that waits for an earlier finger counts once that one turns out to rest', () => {
  hand.land(0, 1, IN_LINE);
  hand.land(40, 2, ALSO_IN_LINE);
  hand.lift(60, 2);
  vi.runAllTimers();
  expect(done).toEqual(['tap 1,3 at 60']);
});

it('a tap does not wait for a finger on a tile that cannot slide', () => {
  hand.land(0, 1, [1, 1]);
  hand.land(40, 2, ALSO_IN_LINE);
  hand.lift(60, 2);
  expect(done).toEqual(['tap 1,3 at 60']);
});

it.each([
  ['towards the gap is its tap', [40, 0], 'tap 3,1 at 30'],
  ['another way is a swipe', [0, 40], 'down at 30'],
])("a tile's drag %s", (_, way, move) => {
  hand.land(0, 1, IN_LINE);
  hand.move(30, 1, ...way);
  hand.lift(60, 1, ...way);
  expect(done).toEqual([move]);
});

it.each([
  ['side by side are one swipe', 5, [40, 0], ['right at 100']],
  ['one after the other are two', 60, [40, 0], ['right at 100', 'right at 110']],
  ['that part ways are two', 5, [0, 40], ['right at 100', 'down at 110']],
])('two fingers %s', (_, landing, way, moves) => {
  hand.land(0, 1);
  hand.land(landing, 2);
  hand.move(100, 1, 40, 0);
  hand.move(110, 2, ...way);
  expect(done).toEqual(moves);
});

it("a tap off the board is left to the browser's click", () => {
  hand.land(0, 1);
  expect(hand.lift(50, 1)).toBe(false);
});

it('a cancelled finger does nothing, and holds up no tap', () => {
  hand.land(0, 1, IN_LINE);
  hand.land(10, 2, ALSO_IN_LINE);
  hand.lift(20, 2);
  hand.cancel(30, 1, 40, 0);
  expect(done).toEqual(['tap 1,3 at 20']);
});

it.each([
  ['right', 'right at 10'],
  ['down', 'tap 3,1 at 10'],
  [undefined, 'tap 3,1 at 10'],
])('with the advice %s, a drag to the right from the far end of a run is "%s"', (advised, move) => {
  advice = advised;
  hand.land(0, 1, IN_LINE);
  hand.lift(10, 1, 40, 0);
  expect(done).toEqual([move]);
});
