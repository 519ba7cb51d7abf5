import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Trace } from '../../src/input/trace.ts';

function reachedBy(places) {
  const trace = new Trace();
  return places.flatMap((place) => trace.reach(place, 4));
}

it.each([
  ['cells skipped between two samples', '0.5,0.5 0.5,3.5', '1,1 1,2 1,3 1,4'],
  ['a cut corner, on the side that the line takes', '0.8,0.5 1.5,1.2', '1,1 2,1 2,2'],
  ['the cells before an overshoot of the edge', '1.5,1.5 1.5,-3', '2,2 2,1'],
  ['only the cell at which a pointer comes in', '9,0.5 1.5,0.5', '2,1'],
  ['nothing for a tremble on an edge', '0.5,0.5 0.5,1.03 0.5,0.97 0.5,1.1 0.5,0.97', '1,1 1,2'],
])('reaches %s', (_, path, cells) => {
  const places = path.split(' ').map((place) => place.split(',').map(Number));
  expect(reachedBy(places).join(' ')).toBe(cells);
});

it('any path on the board goes from neighbour to neighbour, and ends under the pointer', () => {
  const along = fc.integer({ min: 0, max: 79 }).map((twentieths) => twentieths / 20);
  const property = fc.property(fc.array(fc.tuple(along, along), { minLength: 1 }), (places) => {
    const cells = reachedBy(places);
    const steps = cells
      .slice(1)
      .map(([row, column], at) => Math.hypot(row - cells[at][0], column - cells[at][1]));
    expect(steps.filter((step) => step !== 1)).toEqual([]);
    for (const axis of [0, 1])
      expect(Math.abs(cells.at(-1)[axis] - 0.5 - places.at(-1)[axis])).toBeLessThan(0.57);
  });
  fc.assert(property, { seed: 14 });
});
